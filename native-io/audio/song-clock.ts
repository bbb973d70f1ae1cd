/**
 * The monotonic time at which song time 0 is heard, in memory that every thread shares: song time
 * is `nowUs - originUs()`. The audio thread slews it to follow the samples that the device plays.
 */
export class SongClock {
  readonly buffer: SharedArrayBuffer;
  readonly #origin: BigInt64Array;

  constructor(buffer = new SharedArrayBuffer(BigInt64Array.BYTES_PER_ELEMENT)) {
    this.buffer = buffer;
    this.#origin = new BigInt64Array(buffer);
  }

  originUs(): number {
    return Number(Atomics.load(this.#origin, 0));
  }

  setOriginUs(originUs: number): void {
    Atomics.store(this.#origin, 0, BigInt(Math.round(originUs)));
  }
}
