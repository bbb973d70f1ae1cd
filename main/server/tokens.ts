// A token lets one cabinet write to the server. Only its hash is kept.
import { hash, randomInt } from 'node:crypto';
import type { DatabaseSync } from 'node:sqlite';

/** It is typed in at a cabinet, so it has nothing that looks alike. 16 of these are 78 bits. */
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTVWXYZ';
const GROUPS = 4;
const GROUP_LENGTH = 4;

export interface TokenEntry {
  readonly name: string;
  readonly madeAtMs: number;
  readonly isRevoked: boolean;
}

/** A revoked token's name may be used again. */
export function addToken(db: DatabaseSync, name: string, nowMs: number): string {
  const group = (): string =>
    Array.from({ length: GROUP_LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
  const token = Array.from({ length: GROUPS }, group).join('-');

  const { changes } = db
    .prepare(
      `INSERT INTO tokens VALUES (?, ?, ?) ON CONFLICT (name)
       DO UPDATE SET hash = excluded.hash, made_at_ms = excluded.made_at_ms WHERE hash IS NULL`,
    )
    .run(name, hashOf(token), nowMs);
  if (changes === 0) throw new Error(`"${name}" has a token already. Revoke that one first.`);
  return token;
}

export function revokeToken(db: DatabaseSync, name: string): void {
  const { changes } = db.prepare('UPDATE tokens SET hash = NULL WHERE name = ?').run(name);
  if (changes === 0) throw new Error(`No token has the name "${name}".`);
}

export function listTokens(db: DatabaseSync): TokenEntry[] {
  return db
    .prepare('SELECT * FROM tokens ORDER BY rowid')
    .all()
    .map((row) => ({
      name: String(row['name']),
      madeAtMs: Number(row['made_at_ms']),
      isRevoked: row['hash'] === null,
    }));
}

/** The name of the cabinet that has this token. */
export function cabinetOf(db: DatabaseSync, token: string): string | null {
  const row = db.prepare('SELECT name FROM tokens WHERE hash = ?').get(hashOf(token));
  return row ? String(row['name']) : null;
}

function hashOf(token: string): string {
  return hash('sha256', token.toUpperCase().replaceAll(/[\s-]/g, ''));
}
