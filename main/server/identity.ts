import { generate } from 'selfsigned';
import type { Db, Tables } from './store/tables.ts';

export type Identity = Tables['identity'];

/** Tokens pin it, so it must outlast them. */
const NEVER = new Date('9999-12-31T23:59:59Z');

/** The certificate of every server on this store, which the first call makes. It writes. */
export async function identityOf(db: Db): Promise<Identity> {
  const stored = await db.selectFrom('identity').selectAll().executeTakeFirst();
  if (stored) return stored;

  const made = await generate([{ name: 'commonName', value: 'Vblank score server' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    notAfterDate: NEVER,
  });
  const identity = { cert: made.cert, key: made.private };
  await db.insertInto('identity').values(identity).execute();
  return identity;
}
