import { Worker } from 'node:worker_threads';
import type { SoundCue } from '../../app/chart/chart.ts';
import { messageOf } from '../../app/errors.ts';
import type {
  AudioStatus,
  CueName,
  OutputChoice,
  OutputDevice,
  Volumes,
} from '../../app/sound/output.ts';
import { AudioHealth } from '../../native-io/audio/audio-health.ts';
import type {
  AudioCommand,
  AudioReport,
  AudioThreadData,
  SharedSong,
} from '../../native-io/audio/audio-messages.ts';
import { collectGarbage } from '../../native-io/audio/collect-garbage.ts';
import { KeysoundQueue } from '../../native-io/audio/keysound-queue.ts';
import { SongClock } from '../../native-io/audio/song-clock.ts';
import { packBackground } from '../../native-io/audio/song-track.ts';
import type { SoundBank } from '../../native-io/audio/sound-bank.ts';
import { monotonicClock } from '../../native-io/monotonic-clock.ts';

const RESTART_DELAY_MS = 500;
const CLOSE_TIMEOUT_MS = 2000;

export interface SpeakerOptions {
  readonly threadUrl: URL;
  readonly output: OutputChoice;
  readonly volumes: Volumes;
  onStatus(status: AudioStatus): void;
}

export interface Song {
  readonly bank: SoundBank;
  readonly background: readonly SoundCue[];
  /** How long from now until song time 0 is heard. */
  readonly leadInUs: number;
}

/** The main process's end of the audio thread. A thread that dies is replaced, and the song goes on. */
export class Speaker {
  readonly #options: SpeakerOptions;
  readonly #health = new AudioHealth();
  readonly #outputRequests: ((outputs: OutputDevice[]) => void)[] = [];

  #output: OutputChoice;
  #volumes: Volumes;
  #song: SharedSong | null = null;

  #thread: Worker | null = null;
  #restartTimer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(options: SpeakerOptions) {
    this.#options = options;
    this.#output = options.output;
    this.#volumes = options.volumes;
    this.#health.beat(monotonicClock());
    this.#startThread();
  }

  /** Replaces any song that is playing. Gives the memory of its `SongClock` and `KeysoundQueue`. */
  startSong(song: Song): { clock: SharedArrayBuffer; keysounds: SharedArrayBuffer } {
    const background = packBackground(song.background);
    const clock = new SongClock();
    clock.setOriginUs(monotonicClock() + song.leadInUs);
    const shared = { clock: clock.buffer, keysounds: new KeysoundQueue().buffer };

    this.#song = { bank: song.bank, background, ...shared };
    this.#send({ type: 'start-song', song: this.#song });
    return shared;
  }

  /** The bank's memory returns after the fade, provided that the caller has let go of it too. */
  stopSong(fadeMs: number): void {
    this.#song = null;
    this.#send({ type: 'stop-song', fadeMs });
  }

  cue(name: CueName): void {
    this.#send({ type: 'cue', name });
  }

  setOutput(choice: OutputChoice): void {
    this.#output = choice;
    this.#send({ type: 'set-output', choice });
  }

  setVolumes(volumes: Volumes): void {
    this.#volumes = volumes;
    this.#send({ type: 'set-volumes', volumes });
  }

  listOutputs(): Promise<OutputDevice[]> {
    if (this.#thread === null) return Promise.resolve([]);
    this.#send({ type: 'list-outputs' });
    return new Promise((resolve) => this.#outputRequests.push(resolve));
  }

  /** Underruns are counted from the start; the heartbeat is a monotonic time, renewed at 10 Hz. */
  health(): { underruns: number; heartbeatUs: number } {
    return this.#health.read();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#restartTimer);
    const thread = this.#thread;
    if (thread === null) return;

    const timeout = setTimeout(() => void thread.terminate(), CLOSE_TIMEOUT_MS);
    thread.postMessage('close');
    await new Promise((resolve) => thread.once('exit', resolve));
    clearTimeout(timeout);
  }

  #startThread(): void {
    const workerData: AudioThreadData = {
      output: this.#output,
      volumes: this.#volumes,
      health: this.#health.buffer,
    };
    let cause = 'it ended by itself';

    this.#thread = new Worker(this.#options.threadUrl, { workerData, name: 'audio' })
      .on('message', (report: AudioReport) => this.#receive(report))
      .on('error', (error) => (cause = messageOf(error)))
      .on('exit', () => this.#threadEnded(cause));
    if (this.#song) this.#send({ type: 'start-song', song: this.#song });
  }

  #threadEnded(cause: string): void {
    this.#thread = null;
    for (const answer of this.#outputRequests.splice(0)) answer([]);
    if (this.#isClosed) return;

    this.#restartTimer = setTimeout(() => this.#startThread(), RESTART_DELAY_MS);
    this.#options.onStatus({ state: 'silent', reason: `The audio thread stopped: ${cause}` });
  }

  #send(command: AudioCommand): void {
    this.#thread?.postMessage(command);
  }

  #receive(report: AudioReport): void {
    if (this.#isClosed) return;
    switch (report.type) {
      case 'status':
        this.#options.onStatus(report.status);
        break;
      case 'outputs':
        this.#outputRequests.shift()?.(report.outputs);
        break;
      case 'songs-released':
        collectGarbage();
        break;
    }
  }
}
