/** Frames are judged in batches of this many. */
const BATCH_FRAMES = 90;
/** A batch with more late frames than this is no hiccup: the machine cannot keep up. */
const LATE_FRAMES_TO_SLOW_DOWN = BATCH_FRAMES / 4;
const SLOWEST_DIVISOR = 4;

const FIRST_RETRY_US = 4_000_000;
const LONGEST_RETRY_US = 64_000_000;

/**
 * Paces modern timing. A steady rate looks better than a high one, so a machine that cannot hold
 * every refresh settles on every second, third or fourth.
 *
 * The GPU's share of a frame cannot be timed from here. The only way to learn that a faster rate
 * fits again is to try it, and each failed try doubles the wait for the next.
 */
export class FramePacer {
  /** Refreshes for each frame. */
  divisor = 1;

  #frames = 0;
  #lateFrames = 0;
  #isTrying = false;
  #retryWaitUs = FIRST_RETRY_US;
  #waitedUs = 0;

  frame(intervalUs: number, refreshUs: number): void {
    this.#frames++;
    this.#waitedUs += intervalUs;
    if (Math.round(intervalUs / refreshUs) > this.divisor) this.#lateFrames++;

    if (this.#lateFrames > LATE_FRAMES_TO_SLOW_DOWN) this.#slowDown();
    else if (this.#frames === BATCH_FRAMES) this.#keepUp();
    else return;

    this.#frames = 0;
    this.#lateFrames = 0;
  }

  #slowDown(): void {
    this.divisor = Math.min(SLOWEST_DIVISOR, this.divisor + 1);
    this.#retryWaitUs = this.#isTrying
      ? Math.min(LONGEST_RETRY_US, this.#retryWaitUs * 2)
      : FIRST_RETRY_US;
    this.#isTrying = false;
    this.#waitedUs = 0;
  }

  #keepUp(): void {
    this.#isTrying = this.divisor > 1 && this.#waitedUs >= this.#retryWaitUs;
    if (!this.#isTrying) return;
    this.divisor--;
    this.#waitedUs = 0;
  }
}
