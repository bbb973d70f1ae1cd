/** Both clocks are read to about this. */
const READING_ERROR_US = 20;

/**
 * How far another process's clock is ahead of ours. Each round trip bounds the offset from both
 * sides, and the bounds only ever close in, so a slow reply does no harm.
 */
export class ClockOffset {
  #atLeastUs = -Infinity;
  #atMostUs = Infinity;

  get offsetUs(): number {
    return (this.#atLeastUs + this.#atMostUs) / 2;
  }

  addRoundTrip(askedUs: number, theirUs: number, answeredUs: number): void {
    const atLeastUs = theirUs - answeredUs - READING_ERROR_US;
    const atMostUs = theirUs - askedUs + READING_ERROR_US;

    // After a suspend, one clock may have jumped.
    const hasJumped = atLeastUs > this.#atMostUs || atMostUs < this.#atLeastUs;
    this.#atLeastUs = hasJumped ? atLeastUs : Math.max(atLeastUs, this.#atLeastUs);
    this.#atMostUs = hasJumped ? atMostUs : Math.min(atMostUs, this.#atMostUs);
  }
}
