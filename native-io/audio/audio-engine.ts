import type { AudioStatus, OutputChoice, OutputDevice } from '../../app/devices/sound/output.ts';
import { textOf } from '../../app/errors.ts';
import type { Clock } from '../../app/rules/timing/clock.ts';
import { english, isMessage, type UiText } from '../../app/ui-text.ts';
import { AudioHealth } from './audio-health.ts';
import type { AudioCommand, AudioReport, AudioThreadData, SharedSong } from './audio-messages.ts';
import { BufferWatch } from './buffer-watch.ts';
import { KeysoundQueue } from './keysound-queue.ts';
import { LIMITER_DELAY_FRAMES } from './limiter.ts';
import { Mixer } from './mixer.ts';
import { OutputKeeper, type Backends, type Stream } from './output-keeper.ts';
import { SongClock } from './song-clock.ts';
import { SongSync } from './song-sync.ts';
import { SongTrack } from './song-track.ts';
import type { AudioOutput } from './stream/audio-output.ts';
import { CHANNELS, US_PER_FRAME } from './stream/frames.ts';

const RETRY_MS = 1000;
/** A song and its preview. Their memory is given back in the next silence, if one comes in time. */
const MOST_SONGS_HELD = 2;
const LIMITER_DELAY_US = LIMITER_DELAY_FRAMES * US_PER_FRAME;

export interface AudioSurroundings {
  readonly backends: Backends;
  readonly clock: Clock;
  readonly sleep: (ms: number) => Promise<void>;
  readonly report: (report: AudioReport) => void;
}

/** The work of the audio thread, which is to call `step` for ever. */
export class AudioEngine {
  readonly #world: AudioSurroundings;
  readonly #health: AudioHealth;
  readonly #watch: BufferWatch;
  readonly #mixer: Mixer;
  readonly #outputs: OutputKeeper;

  /** The stream or the reason for silence that was last told of. */
  #announced: Stream | string | null = null;
  #song: SongSync | null = null;
  #isInPlay = false;
  #songsHeld = 0;

  constructor(data: AudioThreadData, world: AudioSurroundings) {
    this.#world = world;
    this.#health = new AudioHealth(data.health);
    this.#watch = new BufferWatch(this.#health, world.clock);
    this.#mixer = new Mixer(data.volumes);
    this.#outputs = new OutputKeeper(data, world.backends, world.clock);
  }

  /** Whether the thread may leave its event loop alone, which cannot turn without allocating. */
  get maySkipEventLoop(): boolean {
    return this.#songsHeld > 0 && !this.#outputs.isListing;
  }

  handle(command: AudioCommand): void {
    switch (command.type) {
      case 'start-song':
        this.#startSong(command.song);
        break;
      case 'stop-song':
        this.#stopSong(command.fadeMs);
        break;
      case 'set-song-gain':
        if (this.#song) this.#song.track.wantedGain = command.gain;
        break;
      case 'cue':
        this.#mixer.cue(command.name);
        break;
      case 'set-volumes':
        this.#mixer.setVolumes(command.volumes);
        break;
      case 'set-output':
        this.#outputs.choose(command.choice);
        // Whoever has asked is told the outcome, even if that is the same silence as before.
        if (typeof this.#announced === 'string') this.#announced = null;
        break;
      case 'set-tunings':
        this.#outputs.retune(command.tunings);
        break;
    }
  }

  listOutputs(choice: OutputChoice): Promise<OutputDevice[]> {
    return this.#outputs.listOutputs(choice);
  }

  /**
   * Plays one block or, with no fitting stream open, makes one attempt to open it. It returns a
   * promise only if it has to wait for one.
   */
  step(): Promise<void> | undefined {
    if (this.#songsHeld > 0 && this.#mixer.isIdle) this.#releaseSongs();

    const { stream, isStale } = this.#outputs;
    if (stream === null || isStale) return this.#orGoSilent(this.#reopen());

    try {
      this.#outputs.review(stream, this.#isInPlay, this.#mixer.isIdle);
      this.#mixBlock(stream);
      const { output, block } = stream;
      const ranDry = output.write(block);
      if (typeof ranDry !== 'boolean') {
        return this.#orGoSilent(this.#awaitWrite(output, ranDry));
      }
      this.#afterWrite(output, ranDry);
      return undefined;
    } catch (error) {
      return this.#goSilent(error);
    }
  }

  async close(): Promise<void> {
    await this.#outputs.close();
    await Promise.all(Object.values(this.#world.backends).map((backend) => backend.close()));
  }

  #startSong({ bank, background, clock, keysounds, gain, isPreview }: SharedSong): void {
    this.#stopSong(0);
    if (this.#songsHeld === MOST_SONGS_HELD) this.#releaseSongs();

    const track = new SongTrack(bank, background, new KeysoundQueue(keysounds), gain);
    this.#song = new SongSync(track, new SongClock(clock));
    this.#mixer.add(track);
    this.#songsHeld++;
    this.#isInPlay = !isPreview;
    this.#health.forgetPeak();
  }

  /** The report has this thread collect its garbage, and the gap that this makes is no underrun. */
  #releaseSongs(): void {
    this.#songsHeld = 0;
    this.#world.report({ type: 'songs-released' });
    this.#watch.excuse();
  }

  #stopSong(fadeMs: number): void {
    this.#song?.track.fadeOut(fadeMs * 1000);
    this.#song = null;
    this.#isInPlay = false;
  }

  async #reopen(): Promise<void> {
    await this.#outputs.close();
    await this.#outputs.open();
    this.#runUnheard();
  }

  async #awaitWrite(output: AudioOutput, ranDry: Promise<boolean>): Promise<void> {
    this.#afterWrite(output, await ranDry);
  }

  #orGoSilent(work: Promise<void>): Promise<void> {
    return work.catch((error: unknown) => this.#goSilent(error));
  }

  async #goSilent(error: unknown): Promise<void> {
    this.#announce(textOf(error));
    await this.#outputs.close();
    await this.#world.sleep(RETRY_MS);
    this.#runUnheard();
  }

  #mixBlock(stream: Stream): void {
    const { output, block } = stream;
    const heardUs = output.timeline.lastWriteUs + output.latencyUs;
    // A stream that is new, or has been moved, is silent until it has settled. Menu sounds wait.
    if (Number.isNaN(heardUs)) {
      block.fill(0);
      this.#announced = null;
      return;
    }

    this.#announce(stream);
    this.#song?.follow(heardUs + LIMITER_DELAY_US, block.length / CHANNELS);
    this.#mixer.mix(block);
  }

  #runUnheard(): void {
    this.#song?.runUnheard(this.#world.clock());
    this.#mixer.dropUnheard();
  }

  /** A gap in silence is no loss. */
  #afterWrite(output: AudioOutput, ranDry: boolean): void {
    if (!this.#mixer.isIdle) this.#watch.afterWrite(output, ranDry);
  }

  /** Each stream is announced, even one like the last, but a lasting silence only once. */
  #announce(news: Stream | UiText): void {
    const isSilence = typeof news === 'string' || isMessage(news);
    const identity = isSilence ? english(news) : news;
    if (identity === this.#announced) return;
    this.#announced = identity;
    const status: AudioStatus = isSilence
      ? { state: 'silent', reason: news }
      : { ...news.status, latencyUs: news.output.latencyUs };
    this.#world.report({ type: 'status', status });
  }
}
