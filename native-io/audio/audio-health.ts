const UNDERRUNS = 0;
const HEARTBEAT = 1;

/** The audio thread's vital signs, in shared memory so that reading them never disturbs it. */
export class AudioHealth {
  readonly buffer: SharedArrayBuffer;
  readonly #cells: Float64Array;

  constructor(buffer = new SharedArrayBuffer(2 * Float64Array.BYTES_PER_ELEMENT)) {
    this.buffer = buffer;
    this.#cells = new Float64Array(buffer);
  }

  read(): { underruns: number; heartbeatUs: number } {
    return {
      underruns: this.#cells[UNDERRUNS]!,
      heartbeatUs: this.#cells[HEARTBEAT]!,
    };
  }

  countUnderrun(): void {
    this.#cells[UNDERRUNS]!++;
  }

  beat(nowUs: number): void {
    this.#cells[HEARTBEAT] = nowUs;
  }
}
