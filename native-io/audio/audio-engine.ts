import { isDeepStrictEqual } from 'node:util';
import { messageOf } from '../../app/errors.ts';
import { allowsDevice, type AudioStatus, type OutputChoice } from '../../app/sound/output.ts';
import type { Clock } from '../../app/timing/clock.ts';
import { AudioHealth } from './audio-health.ts';
import type { AudioCommand, AudioReport, AudioThreadData, SharedSong } from './audio-messages.ts';
import type { AudioBackend, AudioOutput } from './audio-output.ts';
import { CHANNELS, US_PER_FRAME } from './frames.ts';
import { KeysoundQueue } from './keysound-queue.ts';
import { LIMITER_DELAY_FRAMES } from './limiter.ts';
import { Mixer } from './mixer.ts';
import { SongClock } from './song-clock.ts';
import { SongSync } from './song-sync.ts';
import { SongTrack } from './song-track.ts';

const RETRY_MS = 1000;
const LOOK_FOR_CHOSEN_DEVICE_US = 3_000_000;
/** An output may notice one underrun several times, in different ways. */
const SAME_UNDERRUN_US = 250_000;
const LIMITER_DELAY_US = LIMITER_DELAY_FRAMES * US_PER_FRAME;

export interface AudioSurroundings {
  readonly backend: AudioBackend;
  readonly clock: Clock;
  readonly sleep: (ms: number) => Promise<void>;
  readonly report: (report: AudioReport) => void;
}

interface Stream {
  readonly output: AudioOutput;
  readonly choice: OutputChoice;
  readonly block: Float32Array;
  readonly status: AudioStatus & { state: 'playing' };
}

/** The work of the audio thread, which is to call `step` for ever. */
export class AudioEngine {
  readonly #world: AudioSurroundings;
  readonly #health: AudioHealth;
  readonly #mixer: Mixer;

  #choice: OutputChoice;
  #stream: Stream | null = null;
  #status: AudioStatus | null = null;
  #nextLookUs = 0;
  #lastUnderrunUs = -Infinity;

  #song: SongSync | null = null;
  #holdsSongs = false;

  constructor(data: AudioThreadData, world: AudioSurroundings) {
    this.#world = world;
    this.#health = new AudioHealth(data.health);
    this.#mixer = new Mixer(data.volumes);
    this.#choice = data.output;
  }

  handle(command: AudioCommand): void {
    switch (command.type) {
      case 'start-song':
        this.#startSong(command.song);
        break;
      case 'stop-song':
        this.#stopSong(command.fadeMs);
        break;
      case 'cue':
        this.#mixer.cue(command.name);
        break;
      case 'set-volumes':
        this.#mixer.setVolumes(command.volumes);
        break;
      case 'set-output':
        if (!isDeepStrictEqual(command.choice, this.#choice)) this.#choice = command.choice;
        break;
      case 'list-outputs':
        void this.#reportOutputs();
        break;
    }
  }

  /** Plays one block or, with no device open, makes one attempt to open it. */
  async step(): Promise<void> {
    const stream = this.#stream;
    try {
      if (stream === null) {
        await this.#open();
      } else if (stream.choice === this.#choice) {
        this.#mixBlock(stream);
        const ranDry = await stream.output.write(stream.block);
        if (ranDry) this.#noteUnderrun();
        if (stream.status.fallback) this.#lookForChosenDevice(stream.choice);
      } else {
        await this.#closeStream();
      }
    } catch (error) {
      this.#announce({ state: 'silent', reason: messageOf(error) });
      await this.#closeStream();
      await this.#world.sleep(RETRY_MS);
      this.#runUnheard();
    }

    if (this.#holdsSongs && this.#mixer.isIdle) {
      this.#holdsSongs = false;
      this.#world.report({ type: 'songs-released' });
    }
  }

  #startSong({ bank, background, clock, keysounds }: SharedSong): void {
    this.#stopSong(0);
    const track = new SongTrack(bank, background, new KeysoundQueue(keysounds));
    this.#song = new SongSync(track, new SongClock(clock));
    this.#mixer.add(track);
    this.#holdsSongs = true;
  }

  #stopSong(fadeMs: number): void {
    this.#song?.track.fadeOut(fadeMs * 1000);
    this.#song = null;
  }

  async #open(): Promise<void> {
    const choice = this.#choice;
    const output = await this.#world.backend.open(choice);

    const { bufferFrames } = choice;
    const { hostApi, name } = output.device;
    const fallback = !allowsDevice(choice, output.device);
    this.#stream = {
      output,
      choice,
      block: new Float32Array(bufferFrames * CHANNELS),
      status: { state: 'playing', hostApi, device: name, bufferFrames, fallback },
    };
    this.#runUnheard();
  }

  async #closeStream(): Promise<void> {
    await this.#stream?.output.close();
    this.#stream = null;
  }

  #mixBlock({ output, block, status }: Stream): void {
    const heardUs = output.nextHeardUs();
    // The block stays silent until the stream has settled, and menu sounds wait for it.
    if (heardUs === null) return;

    if (this.#status !== status) this.#announce(status);
    this.#song?.follow(heardUs + LIMITER_DELAY_US, block.length / CHANNELS);
    this.#mixer.mix(block);
  }

  #runUnheard(): void {
    this.#song?.runUnheard(this.#world.clock());
    this.#mixer.dropUnheard();
  }

  /** A gap in silence is no loss, and collecting garbage makes one on purpose. */
  #noteUnderrun(): void {
    const nowUs = this.#world.clock();
    if (this.#mixer.isIdle || nowUs - this.#lastUnderrunUs < SAME_UNDERRUN_US) return;
    this.#lastUnderrunUs = nowUs;
    this.#health.countUnderrun();
  }

  #announce(status: AudioStatus): void {
    if (!isDeepStrictEqual(status, this.#status)) this.#world.report({ type: 'status', status });
    this.#status = status;
  }

  #lookForChosenDevice(choice: OutputChoice): void {
    const nowUs = this.#world.clock();
    if (nowUs < this.#nextLookUs) return;
    this.#nextLookUs = nowUs + LOOK_FOR_CHOSEN_DEVICE_US;

    void this.#world.backend.listOutputs().then((outputs) => {
      const isBack = outputs.some((device) => allowsDevice(choice, device));
      // A new object makes the next step reopen the stream.
      if (isBack && choice === this.#choice) this.#choice = { ...choice };
    });
  }

  async #reportOutputs(): Promise<void> {
    const outputs = await this.#world.backend.listOutputs();
    // ALSA leaves out a device that is busy, even with our own stream.
    const inUse = this.#stream?.output.device;
    if (inUse && !outputs.some((device) => isDeepStrictEqual(device, inUse))) outputs.push(inUse);
    this.#world.report({ type: 'outputs', outputs });
  }
}
