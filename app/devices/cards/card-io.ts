// CardIO: a HID reader that reports a card's type as the report id, and then its 8-byte UID.
import type { Side } from '../../rules/chart/lanes.ts';

const REPORT_IDS: readonly number[] = [1, 2];
const UID_BYTES = 8;
/** Some readers never report a removal, and repeat a resting card every 3 s instead. */
const GONE_AFTER_US = 4_000_000;

/** 16 hex digits in capitals. Null for a removal, which is all zeros, and for anything else. */
export function cardIn(report: readonly number[]): string | null {
  const uid = report.slice(1, 1 + UID_BYTES);
  if (!REPORT_IDS.includes(report[0] ?? 0) || uid.length < UID_BYTES) return null;
  if (uid.every((byte) => byte === 0)) return null;
  return uid.map((byte) => byte.toString(16).toUpperCase().padStart(2, '0')).join('');
}

/** Tells a card that arrives from one that is still lying on the reader. */
export class CardWatcher {
  #resting: string | null = null;
  #seenUs = 0;

  /** Gives the card if this report is of its arrival. */
  follow(report: readonly number[], nowUs: number): string | null {
    const card = cardIn(report);
    const isNew = card !== this.#resting || nowUs > this.#seenUs + GONE_AFTER_US;
    this.#resting = card;
    this.#seenUs = nowUs;
    return isNew ? card : null;
  }
}

/** A reader's serial number may end in its side. Otherwise the first is on the left. */
export function sidesOfReaders(serialNumbers: readonly string[]): Side[] {
  const claims = serialNumbers.map((serial) => /P([12])$/.exec(serial)?.[1]);
  const isFirstOnRight = claims[0] !== claims[1] && (claims[0] === '2' || claims[1] === '1');
  return claims.map((_, index) => ((index === 0) === isFirstOnRight ? 1 : 0));
}
