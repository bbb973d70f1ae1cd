const UNDERRUNS = 0;
const HEARTBEAT = 1;

/** The audio thread's vital signs, in shared memory so that reading them never disturbs it. */
export class AudioHealth {
  readonly buffer: SharedArrayBuffer;
  readonly #cells: BigInt64Array;

  constructor(buffer = new SharedArrayBuffer(2 * BigInt64Array.BYTES_PER_ELEMENT)) {
    this.buffer = buffer;
    this.#cells = new BigInt64Array(buffer);
  }

  read(): { underruns: number; heartbeatUs: number } {
    return {
      underruns: Number(Atomics.load(this.#cells, UNDERRUNS)),
      heartbeatUs: Number(Atomics.load(this.#cells, HEARTBEAT)),
    };
  }

  countUnderrun(): void {
    Atomics.add(this.#cells, UNDERRUNS, 1n);
  }

  beat(nowUs: number): void {
    Atomics.store(this.#cells, HEARTBEAT, BigInt(nowUs));
  }
}
