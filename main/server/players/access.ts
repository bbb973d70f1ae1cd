// Which cabinets may act for a player, and the log of what they have done.
import { sql } from 'kysely';
import { GUEST_PREFIX, Refusal } from '../../../app/net/scores/api.ts';
import type { Db, Tables } from '../store/tables.ts';

export interface Actor {
  /** Null for the server's owner, who may do anything. */
  readonly cabinet: string | null;
  readonly atMs: number;
}

/** A profile is `unclaimed` while it is new, or was stored before the server kept its cabinets. */
type Access = 'home' | 'signed-in' | 'unclaimed' | 'none';

export function isGuest(playerId: string): boolean {
  return playerId.startsWith(GUEST_PREFIX);
}

export async function accessOf(db: Db, { cabinet }: Actor, playerId: string): Promise<Access> {
  if (cabinet === null) return 'home';
  const rows = await db
    .selectFrom('playerCabinets')
    .selectAll()
    .where('playerId', '=', playerId)
    .execute();
  const own = rows.find((row) => row.cabinet === cabinet);
  if (own) return own.isHome ? 'home' : 'signed-in';
  return rows.length === 0 ? 'unclaimed' : 'none';
}

/** Any cabinet may send a guest's scores. */
export async function checkAllowed(db: Db, actor: Actor, playerId: string): Promise<Access> {
  const access = isGuest(playerId) ? 'signed-in' : await accessOf(db, actor, playerId);
  if (access !== 'none') return access;
  throw new Refusal(
    'not-allowed',
    'A player has to sign in with their card at this cabinet first.',
  );
}

/** Refuses a cabinet that may not act for the player. The first that does becomes their home. */
export async function actFor(db: Db, actor: Actor, playerId: string): Promise<void> {
  if ((await checkAllowed(db, actor, playerId)) !== 'unclaimed') return;
  await allow(db, playerId, actor.cabinet ?? '', true);
  await logChange(db, actor, playerId, 'made');
}

export async function allow(
  db: Db,
  playerId: string,
  cabinet: string,
  isHome: boolean,
): Promise<void> {
  const standing = { isHome: isHome ? 1 : 0 } as const;
  await db
    .insertInto('playerCabinets')
    .values({ playerId, cabinet, ...standing })
    .onConflict((conflict) => conflict.columns(['playerId', 'cabinet']).doUpdateSet(standing))
    .execute();
}

export async function logChange(
  db: Db,
  { cabinet, atMs }: Actor,
  playerId: string,
  change: string,
): Promise<void> {
  const serial = sql<number>`(SELECT coalesce(max(serial), 0) + 1 FROM player_changes)`;
  await db
    .insertInto('playerChanges')
    .values({ serial, atMs, playerId, cabinet, change })
    .execute();
}

export type LoggedChange = Omit<Tables['playerChanges'], 'serial'> & { readonly name: string };

/** Oldest first. */
export async function latestChanges(
  db: Db,
  count: number,
  playerId?: string,
): Promise<LoggedChange[]> {
  const rows = await db
    .selectFrom('playerChanges')
    .innerJoin('players', 'id', 'playerId')
    .select(['atMs', 'playerId', 'name', 'cabinet', 'change'])
    .$if(playerId !== undefined, (query) => query.where('playerId', '=', playerId ?? ''))
    .orderBy('serial', 'desc')
    .limit(count)
    .execute();
  return rows.reverse();
}
