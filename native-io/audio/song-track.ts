import type { SoundCue } from '../../app/rules/chart/chart.ts';
import { Bus } from './bus.ts';
import type { KeysoundQueue } from './keysound-queue.ts';
import { KeysoundSchedule } from './keysound-schedule.ts';
import type { SoundBank } from './sound-bank.ts';
import { CHANNELS, frameAt, SAMPLE_RATE } from './stream/frames.ts';
import { CUT_FRAMES } from './voice.ts';
import { Voices } from './voices.ts';

const KEY_BUS = 0;
const BACKGROUND_BUS = 1;
const BACKGROUND_PLAYER = 0;
/** 30 dB a second. */
const GLIDE_PER_FRAME = 10 ** (30 / 20 / SAMPLE_RATE);

/** Background cues as columns, which cost the audio thread nothing to receive. */
export interface Background {
  readonly frames: Float64Array;
  readonly sounds: Int32Array;
}

export interface SongGains {
  readonly keys: number;
  readonly background: number;
}

export function packBackground(cues: readonly SoundCue[]): Background {
  return {
    frames: Float64Array.from(cues, (cue) => frameAt(cue.timeUs)),
    sounds: Int32Array.from(cues, (cue) => cue.sound),
  };
}

/** One song on its own timeline of frames: starts every sound on its sample, and mixes them. */
export class SongTrack {
  /** What levels its loudness. A change is glided to. */
  wantedGain: number;

  readonly #voices: Voices;
  readonly #background: Background;
  readonly #keysounds: KeysoundQueue;
  readonly #schedule = new KeysoundSchedule();

  readonly #keyBus = new Bus();
  readonly #backgroundBus = new Bus();
  readonly #buses = [this.#keyBus.samples, this.#backgroundBus.samples];

  #position = 0;
  #nextCue = 0;
  #gain: number;
  #level = 1;
  #fadePerFrame = 0;

  constructor(bank: SoundBank, background: Background, keysounds: KeysoundQueue, gain = 1) {
    this.wantedGain = this.#gain = gain;
    this.#voices = new Voices(bank);
    this.#background = background;
    this.#keysounds = keysounds;
  }

  /** The next frame to be mixed, which is negative in the lead-in. */
  get position(): number {
    return this.#position;
  }

  get isFading(): boolean {
    return this.#fadePerFrame > 0;
  }

  get hasFadedOut(): boolean {
    return this.#level === 0;
  }

  fadeOut(durationUs: number): void {
    const frames = Math.max(CUT_FRAMES, frameAt(durationUs));
    this.#fadePerFrame = Math.max(this.#fadePerFrame, this.#level / frames);
  }

  /** Moves on unheard, so that long sounds resume where they would be. Going back replays nothing. */
  moveTo(frame: number): void {
    this.#keysounds.drain(this.#schedule);
    while (this.#position < frame) this.#voices.skip(this.#advance(frame - this.#position));
    this.#position = frame;

    this.#keyBus.fadeIn();
    this.#backgroundBus.fadeIn();
  }

  addTo(block: Float32Array, gains: SongGains): void {
    const frames = block.length / CHANNELS;
    this.#keysounds.drain(this.#schedule);

    for (let from = 0; from < frames;) {
      const to = from + this.#advance(frames - from);
      this.#voices.addTo(this.#buses, from, to);
      from = to;
    }

    this.#level = Math.max(0, this.#level - this.#fadePerFrame * frames);
    if (this.#gain !== this.wantedGain) {
      const reach = GLIDE_PER_FRAME ** frames;
      this.#gain = Math.max(this.#gain / reach, Math.min(this.#gain * reach, this.wantedGain));
    }
    this.#keyBus.pourInto(block, gains.keys * this.#level * this.#gain);
    this.#backgroundBus.pourInto(block, gains.background * this.#level * this.#gain);
  }

  /** Starts whatever is due, moves up to the next event at most, and tells how far that was. */
  #advance(maxFrames: number): number {
    while (this.#nextCueFrame() <= this.#position) {
      const sound = this.#background.sounds[this.#nextCue++]!;
      this.#voices.play(BACKGROUND_PLAYER, sound, BACKGROUND_BUS);
    }
    while (this.#schedule.nextFrame <= this.#position) {
      this.#schedule.runNext(this.#voices, KEY_BUS);
    }

    const nextEventFrame = Math.min(this.#nextCueFrame(), this.#schedule.nextFrame);
    const frames = Math.min(maxFrames, nextEventFrame - this.#position) | 0;
    this.#position += frames;
    return frames;
  }

  #nextCueFrame(): number {
    const { frames } = this.#background;
    return this.#nextCue < frames.length ? frames[this.#nextCue]! : Infinity;
  }
}
