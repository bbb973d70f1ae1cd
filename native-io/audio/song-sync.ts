import { frameAt, US_PER_FRAME } from './stream/frames.ts';
import type { SongClock } from './song-clock.ts';
import type { SongTrack } from './song-track.ts';

const HALF_LIFE_US = 60_000;
/** Notes never scroll more than this much faster or slower while the clock catches up. */
const MAX_SLEW_RATE = 0.05;
/** Beyond this, moving the clock would cost the player notes, so the sound moves instead. */
const MAX_SLEWED_ERROR_US = 33_000;

/** Keeps a song's clock and its sound together. */
export class SongSync {
  readonly track: SongTrack;
  readonly #clock: SongClock;
  /** The shared origin, before rounding. */
  #originUs: number;
  #isPlaced = false;

  constructor(track: SongTrack, clock: SongClock) {
    this.track = track;
    this.#clock = clock;
    this.#originUs = clock.originUs();
  }

  /** Called before each block of `frames`, with the time at which it will start to be heard. */
  follow(heardUs: number, frames: number): void {
    const errorUs = heardUs - this.track.position * US_PER_FRAME - this.#originUs;

    if (!this.#isPlaced || Math.abs(errorUs) > MAX_SLEWED_ERROR_US) {
      this.track.moveTo(frameAt(heardUs - this.#originUs));
      this.#isPlaced = true;
      return;
    }

    const elapsedUs = frames * US_PER_FRAME;
    const pullUs = errorUs * (1 - 0.5 ** (elapsedUs / HALF_LIFE_US));
    const limitUs = elapsedUs * MAX_SLEW_RATE;
    this.#originUs += Math.max(-limitUs, Math.min(limitUs, pullUs));
    this.#clock.setOriginUs(this.#originUs);
  }

  /** With no device to follow, the origin stands still and the song goes on by the monotonic clock. */
  runUnheard(nowUs: number): void {
    this.track.moveTo(frameAt(nowUs - this.#originUs));
    this.#isPlaced = false;
  }
}
