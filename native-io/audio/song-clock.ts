/**
 * The monotonic time at which song time 0 is heard, in memory that every thread shares: song time
 * is `nowUs - originUs()`. The audio thread slews it to follow the samples that the device plays.
 */
export class SongClock {
  readonly buffer: SharedArrayBuffer;
  /** No processor tears an aligned double, and a 64-bit atomic would allocate a BigInt. */
  readonly #origin: Float64Array;

  constructor(buffer = new SharedArrayBuffer(Float64Array.BYTES_PER_ELEMENT)) {
    this.buffer = buffer;
    this.#origin = new Float64Array(buffer);
  }

  originUs(): number {
    return this.#origin[0]!;
  }

  setOriginUs(originUs: number): void {
    this.#origin[0] = Math.round(originUs);
  }
}
