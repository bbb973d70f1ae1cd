// A token lets one cabinet write to the server. Only its hash is kept.
import { hash, randomInt, X509Certificate } from 'node:crypto';
import {
  bareToken,
  fingerprintOf,
  HALF_LENGTH,
  TOKEN_ALPHABET,
} from '../../app/net/scores/token.ts';
import { identityOf } from './identity.ts';
import type { Db } from './store/tables.ts';

export interface TokenEntry {
  readonly name: string;
  readonly madeAtMs: number;
  readonly isRevoked: boolean;
}

/** A revoked token's name may be used again, and is then the same cabinet. */
export async function addToken(db: Db, name: string, madeAtMs: number): Promise<string> {
  const draw = (): string => TOKEN_ALPHABET.charAt(randomInt(TOKEN_ALPHABET.length));
  const { fingerprint256 } = new X509Certificate((await identityOf(db)).cert);
  const bare = Array.from({ length: HALF_LENGTH }, draw).join('') + fingerprintOf(fingerprint256);

  const fresh = { hash: hashOf(bare), madeAtMs };
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('tokens')
    .values({ name, ...fresh })
    .onConflict((conflict) =>
      conflict.column('name').doUpdateSet(fresh).where('tokens.hash', 'is', null),
    )
    .executeTakeFirst();
  if (!numInsertedOrUpdatedRows) {
    throw new Error(`"${name}" has a token already. Revoke that one first.`);
  }
  return bare.replaceAll(/.{4}(?!$)/g, '$&-');
}

export async function revokeToken(db: Db, name: string): Promise<void> {
  await checkCabinet(db, name);
  await db.updateTable('tokens').set({ hash: null }).where('name', '=', name).execute();
}

export async function checkCabinet(db: Db, name: string): Promise<void> {
  const row = await db
    .selectFrom('tokens')
    .select('name')
    .where('name', '=', name)
    .executeTakeFirst();
  if (!row) throw new Error(`No token has the name "${name}".`);
}

export async function listTokens(db: Db): Promise<TokenEntry[]> {
  const rows = await db
    .selectFrom('tokens')
    .selectAll()
    .orderBy('madeAtMs')
    .orderBy('name')
    .execute();
  return rows.map(({ name, madeAtMs, hash }) => ({ name, madeAtMs, isRevoked: hash === null }));
}

/** The name of the cabinet that has this token. */
export async function cabinetOf(db: Db, token: string): Promise<string | null> {
  const query = db.selectFrom('tokens').select('name').where('hash', '=', hashOf(token));
  return (await query.executeTakeFirst())?.name ?? null;
}

function hashOf(token: string): string {
  return hash('sha256', bareToken(token));
}
