import { US_PER_FRAME } from './frames.ts';

/** The window must outlast a device's longest burst. It is also how long an underrun goes unseen. */
const BUCKETS = 8;
const BUCKET_US = 20_000;

/** A device that has just started fills its buffer faster than it plays, or starts late. */
const SETTLING_FRAMES = 12_000;

/** No drift comes near this within one bucket, so the device must have stood still. */
const SLIP_US = 1500;

/**
 * Estimates a stream's progress from the times at which its writes complete. A completion can come
 * late, in a burst or behind a busy processor, but never early, so the earliest of the recent ones
 * tells the truth.
 */
export class WriteTimeline {
  /** For each stretch of time, the earliest that a write implied for frame 0. */
  readonly #earliestUs = new Float64Array(BUCKETS).fill(Infinity);
  #bucket = 0;
  #bucketEndUs = -Infinity;
  #frames = 0;
  #startUs = Infinity;
  #lateUs = 0;
  readonly #slipUs: number;

  /**
   * `pollUs` is for a device that is polled for room, and tells how long that may go unseen. Such a
   * device can seem to fall behind by so much and yet never have run dry.
   */
  constructor(pollUs = 0) {
    this.#slipUs = Math.max(SLIP_US, pollUs);
  }

  get isSettled(): boolean {
    return this.#frames >= SETTLING_FRAMES;
  }

  /** When the last write would have completed if nothing had delayed it; NaN while settling. */
  get lastWriteUs(): number {
    return this.isSettled ? this.#startUs + this.#frames * US_PER_FRAME : NaN;
  }

  /** How much later than that it did complete; 0 while settling. */
  get lateUs(): number {
    return this.isSettled ? this.#lateUs : 0;
  }

  /**
   * `freeUs` is the room that the device still had, if it tells. Gives whether the stream turns out
   * to have fallen behind for good, as an underrun leaves it.
   */
  noteWrite(frames: number, completedUs: number, freeUs = 0): boolean {
    const earliestUs = this.#earliestUs;
    if (completedUs >= this.#bucketEndUs) {
      this.#bucket = (this.#bucket + 1) % BUCKETS;
      this.#bucketEndUs = completedUs + BUCKET_US;
      earliestUs[this.#bucket] = Infinity;
    }

    this.#frames += frames;
    const impliedStartUs = completedUs - freeUs - this.#frames * US_PER_FRAME;
    earliestUs[this.#bucket] = Math.min(earliestUs[this.#bucket]!, impliedStartUs);

    let startUs = Infinity;
    for (let bucket = 0; bucket < BUCKETS; bucket++) {
      startUs = Math.min(startUs, earliestUs[bucket]!);
    }
    const hasSlipped = this.#frames > SETTLING_FRAMES && startUs - this.#startUs > this.#slipUs;
    this.#startUs = startUs;
    this.#lateUs = impliedStartUs + freeUs - startUs;
    return hasSlipped;
  }
}
