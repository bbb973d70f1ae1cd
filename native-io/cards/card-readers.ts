import { isDeepStrictEqual } from 'node:util';
import type { Device } from 'node-hid';
import { CardWatcher, sidesOfReaders } from '../../app/devices/cards/card-io.ts';
import { CARD_READER, usageOn } from '../../app/devices/hid/usage.ts';
import type { CardTap, ReaderStatus } from '../../app/model/cards.ts';
import { t } from '../../app/ui-text.ts';
import { explainFault } from '../io/devices/explain-fault.ts';
import { usbIdOf } from '../io/hid/hid-access.ts';

/** Looking for readers holds up the controllers on Windows, so it pauses for a song. */
export type CardCommand = 'pause-scans' | 'scan';

export type CardReport =
  | { readonly kind: 'readers'; readonly readers: readonly ReaderStatus[] }
  | { readonly kind: 'card-tapped'; readonly tap: CardTap }
  | { readonly kind: 'heartbeat' };

export interface ReaderHandle {
  /** Empty if no report waits. It throws once the device has gone. */
  readTimeout(timeoutMs: 0): number[];
  close(): void;
}

interface Reader {
  status: ReaderStatus;
  handle: ReaderHandle | null;
  readonly watcher: CardWatcher;
}

const MOST_READERS = 2;
/** A device that never stops talking must not keep the thread. */
const MOST_REPORTS_PER_POLL = 32;

/** Keeps the CardIO readers open, and tells of each card that arrives at one. */
export class CardReaders {
  readonly #open: (path: string) => ReaderHandle;
  readonly #report: (report: CardReport) => void;
  readonly #readers = new Map<string, Reader>();
  #told: readonly ReaderStatus[] | null = null;

  constructor(open: (path: string) => ReaderHandle, report: (report: CardReport) => void) {
    this.#open = open;
    this.#report = report;
  }

  /** Takes all HID devices that are plugged in. */
  follow(devices: readonly Device[]): void {
    const found = devices
      .filter(({ usagePage = 0, usage = 0 }) => usageOn(usagePage, usage) === CARD_READER)
      .map((device) => ({ ...device, path: device.path ?? '' }))
      .sort((a, b) => a.path.localeCompare(b.path))
      .slice(0, MOST_READERS);
    for (const [path, { handle }] of this.#readers) {
      if (found.some((device) => device.path === path)) continue;
      handle?.close();
      this.#readers.delete(path);
    }

    const sides = sidesOfReaders(found.map(({ serialNumber = '' }) => serialNumber));
    found.forEach(({ path, product, vendorId, productId }, index) => {
      const status = {
        name: product?.trim() || t`Card reader`,
        side: sides[index] ?? 0,
        problem: null,
      };
      const reader = this.#readers.get(path) ?? {
        status,
        handle: null,
        watcher: new CardWatcher(),
      };
      this.#readers.set(path, reader);
      try {
        reader.handle ??= this.#open(path);
        reader.status = status;
      } catch (error) {
        const usbId = usbIdOf({ vendorId, productId });
        reader.status = { ...status, problem: explainFault(error, usbId) };
      }
    });

    const readers = [...this.#readers.values()].map(({ status }) => status);
    if (!isDeepStrictEqual(readers, this.#told)) this.#report({ kind: 'readers', readers });
    this.#told = readers;
  }

  poll(nowUs: number): void {
    for (const reader of this.#readers.values()) {
      try {
        this.#read(reader, nowUs);
      } catch {
        // It has been unplugged. If it is still listed, the next `follow` opens it again.
        reader.handle?.close();
        reader.handle = null;
      }
    }
  }

  #read({ handle, watcher, status }: Reader, nowUs: number): void {
    for (let count = 0; handle && count < MOST_REPORTS_PER_POLL; count++) {
      const report = handle.readTimeout(0);
      if (report.length === 0) return;
      const card = watcher.follow(report, nowUs);
      if (card !== null) this.#report({ kind: 'card-tapped', tap: { side: status.side, card } });
    }
  }
}
