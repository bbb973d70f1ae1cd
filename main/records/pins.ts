// Cards and their PINs. A cabinet and a score server keep them in the same kind of table.
import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import type { DatabaseSync } from 'node:sqlite';
import { promisify } from 'node:util';

const TRIES = 5;
const MINUTE_MS = 60_000;
const LOCKED_MS = 15 * MINUTE_MS;
const SALT_BYTES = 16;
const HASH_BYTES = 32;

const derive = promisify<string, string, number, Buffer>(scrypt);

export type PinVerdict =
  | { readonly kind: 'right'; readonly profileId: string }
  | { readonly kind: 'wrong-pin'; readonly triesLeft: number }
  | { readonly kind: 'locked'; readonly minutesLeft: number }
  | { readonly kind: 'unknown' };

interface CardRow {
  readonly profileId: string;
  readonly pinHash: string;
  readonly wrongPins: number;
  readonly triedAtMs: number;
}

export async function hashPin(pin: string): Promise<string> {
  const salt = randomBytes(SALT_BYTES).toString('hex');
  return `scrypt:${salt}:${(await derive(pin, salt, HASH_BYTES)).toString('hex')}`;
}

export function holderOf(db: DatabaseSync, card: string): string | null {
  return rowOf(db, card)?.profileId ?? null;
}

/** The profile's former card goes, and so does the card's former profile. */
export function giveCard(db: DatabaseSync, card: string, profileId: string, pinHash: string): void {
  db.prepare('REPLACE INTO cards VALUES (?, ?, ?, 0, 0)').run(card, profileId, pinHash);
}

export async function tryPin(
  db: DatabaseSync,
  card: string,
  pin: string,
  nowMs: number,
): Promise<PinVerdict> {
  const row = rowOf(db, card);
  if (!row) return { kind: 'unknown' };
  const lock = lockOn(row, nowMs);
  if (lock) return lock;

  const count = db.prepare('UPDATE cards SET wrong_pins = ?, tried_at_ms = ? WHERE id = ?');
  count.run(wrongPinsAfter(row), nowMs, card);
  const verdict = await verdictOn(row, pin);
  if (verdict.kind === 'right') count.run(0, nowMs, card);
  return verdict;
}

export function lockOn({ wrongPins, triedAtMs }: CardRow, nowMs: number): PinVerdict | null {
  // A clock that has been set back must not make a lock last.
  const leftMs = LOCKED_MS - Math.abs(nowMs - triedAtMs);
  return wrongPins >= TRIES && leftMs > 0 ? lockedFor(leftMs) : null;
}

/** A try counts before it is checked, so neither a power cut nor many tries at once gain one. */
export function wrongPinsAfter({ wrongPins }: CardRow): number {
  return (wrongPins % TRIES) + 1;
}

/** `row` is from before the try was counted. */
export async function verdictOn(row: CardRow, pin: string): Promise<PinVerdict> {
  const [, salt = '', hash = ''] = row.pinHash.split(':');
  if (timingSafeEqual(await derive(pin, salt, HASH_BYTES), Buffer.from(hash, 'hex'))) {
    return { kind: 'right', profileId: row.profileId };
  }
  const triesLeft = TRIES - wrongPinsAfter(row);
  return triesLeft > 0 ? { kind: 'wrong-pin', triesLeft } : lockedFor(LOCKED_MS);
}

function lockedFor(leftMs: number): PinVerdict {
  return { kind: 'locked', minutesLeft: Math.ceil(leftMs / MINUTE_MS) };
}

function rowOf(db: DatabaseSync, card: string): CardRow | undefined {
  return db
    .prepare(
      `SELECT profile_id AS profileId, pin_hash AS pinHash, wrong_pins AS wrongPins,
         tried_at_ms AS triedAtMs FROM cards WHERE id = ?`,
    )
    .get(card) as CardRow | undefined;
}
