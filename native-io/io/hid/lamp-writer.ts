import type { HidConnection } from './hid-access.ts';

/** Boards light their own keys again when no report has come for a second or so. */
const REFRESH_US = 400_000;

/** Keeps a board's lamps as wanted. One write is under way at a time, and the newest state wins. */
export class LampWriter {
  readonly #connection: HidConnection;

  #wanted: Uint8Array | undefined;
  #dueAtUs = Infinity;
  #writing: Promise<void> | undefined;

  constructor(connection: HidConnection) {
    this.#connection = connection;
  }

  set(report: Uint8Array, timeUs: number): void {
    if (this.#wanted && Buffer.compare(report, this.#wanted) === 0) return;

    this.#wanted = report;
    this.#dueAtUs = timeUs;
    this.tick(timeUs);
  }

  tick(timeUs: number): void {
    if (!this.#wanted || this.#writing || timeUs < this.#dueAtUs) return;

    this.#dueAtUs = timeUs + REFRESH_US;
    this.#writing = this.#write(this.#wanted).then(() => (this.#writing = undefined));
  }

  /** Writes one last report, after any that is under way. */
  async finish(report: Uint8Array): Promise<void> {
    this.#wanted = undefined;
    await this.#writing;
    await this.#write(report);
  }

  /** The next refresh makes up for a failed write, and reading notices a board that is gone. */
  #write(report: Uint8Array): Promise<void> {
    return this.#connection.write(report).catch(() => undefined);
  }
}
