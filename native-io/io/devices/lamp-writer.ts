import type { Connection } from './bus.ts';

/** Boards light their own keys again when no report has come for a second or so. */
const REFRESH_US = 400_000;

interface Slot {
  report: Uint8Array;
  dueAtUs: number;
}

/** Keeps a board's lamps as wanted. One write is under way at a time, and the newest state wins. */
export class LampWriter {
  readonly #connection: Pick<Connection, 'write'>;
  /** By report id. */
  readonly #slots = new Map<number | undefined, Slot>();
  #writing: Promise<void> | undefined;

  constructor(connection: Pick<Connection, 'write'>) {
    this.#connection = connection;
  }

  set(reports: readonly Uint8Array[], timeUs: number): void {
    for (const report of reports) {
      const slot = this.#slots.get(report[0]);
      if (slot && Buffer.compare(report, slot.report) === 0) continue;
      this.#slots.set(report[0], { report, dueAtUs: Math.min(slot?.dueAtUs ?? timeUs, timeUs) });
    }
    this.tick(timeUs);
  }

  tick(timeUs: number): void {
    if (this.#writing) return;

    let next: Slot | undefined;
    for (const slot of this.#slots.values()) {
      if (slot.dueAtUs <= timeUs && slot.dueAtUs < (next?.dueAtUs ?? Infinity)) next = slot;
    }
    if (!next) return;

    next.dueAtUs = timeUs + REFRESH_US;
    this.#writing = this.#write(next.report).then(() => (this.#writing = undefined));
  }

  /** Writes the last reports, after any that is under way. */
  async finish(reports: readonly Uint8Array[]): Promise<void> {
    this.#slots.clear();
    await this.#writing;
    for (const report of reports) await this.#write(report);
  }

  /** The next refresh makes up for a failed write, and reading notices a board that is gone. */
  #write(report: Uint8Array): Promise<void> {
    return this.#connection.write(report).catch(() => undefined);
  }
}
