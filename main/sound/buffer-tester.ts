import { EventEmitter, on } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  nextSize,
  outputsToTry,
  TRIAL_SECONDS,
  type BufferTest,
  type Outcome,
  type Trial,
} from '../../app/sound/buffer-test.ts';
import type { AudioStatus, OutputChoice } from '../../app/sound/output.ts';
import { log } from '../log.ts';
import { denseLoad } from './dense-load.ts';
import type { Song, Speaker } from './speaker.ts';

const VOICES = 128;
const FADE_OUT_MS = 50;

export interface TesterPorts {
  readonly speaker: Speaker;
  /** What the settings ask for now. */
  chosenOutput(): OutputChoice;
  onProgress(test: BufferTest): void;
}

/** Plays a dense load on one output and size after another, and counts the underruns. */
export class BufferTester {
  readonly #ports: TesterPorts;
  readonly #statuses = new EventEmitter<{ status: [AudioStatus] }>();
  #running: AbortController | null = null;

  constructor(ports: TesterPorts) {
    this.#ports = ports;
  }

  onStatus(status: AudioStatus): void {
    this.#statuses.emit('status', status);
  }

  setRunning(shouldRun: boolean): void {
    if (shouldRun === (this.#running !== null)) return;
    if (!shouldRun) return this.#stop();

    const { signal } = (this.#running = new AbortController());
    this.#run(signal).catch((error: unknown) => signal.aborted || log.error(error));
  }

  #stop(): void {
    this.#running?.abort();
    this.#running = null;
    this.#ports.speaker.stopSong(FADE_OUT_MS);
    this.#ports.speaker.setOutput(this.#ports.chosenOutput());
  }

  async #run(signal: AbortSignal): Promise<void> {
    const ports = this.#ports;
    const chosen = ports.chosenOutput();
    const reachable = await ports.speaker.listOutputs({ ...chosen, driver: 'direct' });
    signal.throwIfAborted();

    const load = denseLoad(VOICES, TRIAL_SECONDS + 1);
    const rounds: Trial[][] = [];
    for (const output of outputsToTry(chosen, reachable)) {
      let round: Trial[] = [];
      for (let bufferFrames; (bufferFrames = nextSize(round)) !== null;) {
        const choice = { ...output, bufferFrames };
        ports.onProgress({ rounds: [...rounds, round], trying: choice, isDone: false });
        round = [...round, { choice, outcome: await this.#try(choice, load, signal) }];
        log.info('Buffer test', JSON.stringify(round.at(-1)));
      }
      rounds.push(round);
    }
    ports.onProgress({ rounds, trying: null, isDone: true });
  }

  async #try(choice: OutputChoice, load: Song, signal: AbortSignal): Promise<Outcome> {
    const { speaker } = this.#ports;
    const status = await this.#open(choice, signal);
    if (status.state === 'silent') return { refusal: status.reason };
    if (status.fallback !== null) return { refusal: status.fallback };

    let hasBroken = false as boolean;
    const onBreak = (): boolean => (hasBroken = true);
    const before = speaker.health().underruns;
    this.#statuses.once('status', onBreak);
    speaker.startSong(load);
    await sleep(1000 * TRIAL_SECONDS, null, { signal }).finally(() =>
      this.#statuses.off('status', onBreak),
    );

    if (hasBroken) return { refusal: 'It stopped playing' };
    return { underruns: speaker.health().underruns - before, latencyUs: status.latencyUs };
  }

  /** The status of an earlier stream may still be on its way. */
  async #open(choice: OutputChoice, signal: AbortSignal): Promise<AudioStatus> {
    this.#ports.speaker.setOutput(choice);
    const statuses = on(this.#statuses, 'status', { signal }) as AsyncIterable<[AudioStatus]>;
    for await (const [status] of statuses) {
      if (status.state === 'silent' || status.fallback !== null) return status;
      if (status.driver === choice.driver && status.bufferFrames === choice.bufferFrames) {
        return status;
      }
    }
    throw new Error('The statuses have ended');
  }
}
