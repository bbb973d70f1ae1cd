const UNDERRUNS = 0;
const FREEZES = 1;
const PEAK_SHARE = 2;
const HEARTBEAT = 3;
const CELLS = 4;

export interface VitalSigns {
  /** These two count from the start, and the peak from the start of the song. See `BufferUse`. */
  readonly underruns: number;
  readonly freezes: number;
  readonly peakShare: number;
  /** A monotonic time, renewed at 10 Hz. */
  readonly heartbeatUs: number;
}

/** The audio thread's vital signs, in shared memory so that reading them never disturbs it. */
export class AudioHealth {
  readonly buffer: SharedArrayBuffer;
  readonly #cells: Float64Array;

  constructor(buffer = new SharedArrayBuffer(CELLS * Float64Array.BYTES_PER_ELEMENT)) {
    this.buffer = buffer;
    this.#cells = new Float64Array(buffer);
  }

  read(): VitalSigns {
    const cells = this.#cells;
    return {
      underruns: cells[UNDERRUNS]!,
      freezes: cells[FREEZES]!,
      peakShare: cells[PEAK_SHARE]!,
      heartbeatUs: cells[HEARTBEAT]!,
    };
  }

  countUnderrun(isFreeze: boolean): void {
    this.#cells[UNDERRUNS]!++;
    if (isFreeze) this.#cells[FREEZES]!++;
  }

  noteShare(share: number): void {
    if (share > this.#cells[PEAK_SHARE]!) this.#cells[PEAK_SHARE] = share;
  }

  forgetPeak(): void {
    this.#cells[PEAK_SHARE] = 0;
  }

  beat(nowUs: number): void {
    this.#cells[HEARTBEAT] = nowUs;
  }
}
