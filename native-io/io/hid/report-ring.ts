/** A quarter of a second at 1000 reports a second. A power of two, so that the counters may wrap. */
const SLOTS = 256;
/** node-hid reads no more than this. */
const MAX_REPORT_BYTES = 2048;

const WRITTEN = 0;
const READ = 1;
const COUNTER_BYTES = 2 * Int32Array.BYTES_PER_ELEMENT;
const STAMP_BYTES = SLOTS * Float64Array.BYTES_PER_ELEMENT;
const LENGTH_BYTES = SLOTS * Uint16Array.BYTES_PER_ELEMENT;
const HEADER_BYTES = COUNTER_BYTES + STAMP_BYTES + LENGTH_BYTES;

/** The bytes are only good until it returns. */
export type ReportListener = (report: Uint8Array, timeUs: number) => void;

/** A lock-free ring of stamped reports, from a device's reader to the IO thread. */
export class ReportRing {
  readonly buffer: SharedArrayBuffer;
  readonly #counters: Int32Array;
  readonly #stampsUs: Float64Array;
  readonly #lengths: Uint16Array;
  readonly #bytes: Uint8Array;
  /** One array for each length of report, made when that length first comes. */
  readonly #reports = new Map<number, Uint8Array>();

  constructor(buffer = new SharedArrayBuffer(HEADER_BYTES + SLOTS * MAX_REPORT_BYTES)) {
    this.buffer = buffer;
    this.#counters = new Int32Array(buffer, 0, 2);
    this.#stampsUs = new Float64Array(buffer, COUNTER_BYTES, SLOTS);
    this.#lengths = new Uint16Array(buffer, COUNTER_BYTES + STAMP_BYTES, SLOTS);
    this.#bytes = new Uint8Array(buffer, HEADER_BYTES);
  }

  /** While this is so, reports have to wait in the system's queue. */
  get isFull(): boolean {
    return (
      ((Atomics.load(this.#counters, WRITTEN) - Atomics.load(this.#counters, READ)) | 0) === SLOTS
    );
  }

  push(report: ArrayLike<number>, timeUs: number): void {
    const written = Atomics.load(this.#counters, WRITTEN);
    const slot = written & (SLOTS - 1);
    this.#stampsUs[slot] = timeUs;
    this.#lengths[slot] = report.length;
    this.#bytes.set(report, slot * MAX_REPORT_BYTES);
    Atomics.store(this.#counters, WRITTEN, written + 1);
  }

  drain(listener: ReportListener): void {
    const counters = this.#counters;
    for (let read; (read = Atomics.load(counters, READ)) !== Atomics.load(counters, WRITTEN);) {
      const slot = read & (SLOTS - 1);
      const report = this.#copyOut(slot);
      const timeUs = this.#stampsUs[slot] ?? 0;
      Atomics.store(counters, READ, read + 1);
      listener(report, timeUs);
    }
  }

  #copyOut(slot: number): Uint8Array {
    const length = this.#lengths[slot] ?? 0;
    let report = this.#reports.get(length);
    if (!report) this.#reports.set(length, (report = new Uint8Array(length)));

    // `subarray` would allocate a view.
    const start = slot * MAX_REPORT_BYTES;
    for (let at = 0; at < length; at++) report[at] = this.#bytes[start + at] ?? 0;
    return report;
  }
}
