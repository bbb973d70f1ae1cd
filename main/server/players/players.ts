import { GUEST_PREFIX, Refusal, type Submission } from '../../../app/net/scores/api.ts';
import type { StoredProfile } from '../../records/record-service.ts';
import { keyOf } from '../store/key-of.ts';
import type { Db, Tables } from '../store/tables.ts';
import { actFor, isGuest, logChange, type Actor } from './access.ts';

type PlayerRow = Tables['players'];

export function playerRowOf(db: Db, id: string): Promise<PlayerRow | undefined> {
  return db.selectFrom('players').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function savePlayer(
  db: Db,
  actor: Actor,
  { id, name, options }: StoredProfile,
): Promise<void> {
  if (isGuest(id)) throw new Refusal('bad-request', 'A guest has no profile.');
  await actFor(db, actor, id);
  await update(db, actor, await playerRowOf(db, id), {
    id,
    name,
    options: JSON.stringify(options),
  });
}

/** For the player of a score. Gives the name that they have now. */
export async function notePlayer(
  db: Db,
  actor: Actor,
  { id, name }: Submission['player'],
): Promise<string> {
  if (isGuest(id) && id !== GUEST_PREFIX + name) {
    throw new Refusal('bad-request', "A guest's id has to hold their name.");
  }
  await actFor(db, actor, id);

  // A score may have waited for days, so its name does not replace that of a saved profile.
  const stored = await playerRowOf(db, id);
  if (stored && stored.options !== null) return stored.name;
  await update(db, actor, stored, { id, name, options: null });
  return name;
}

async function update(
  db: Db,
  actor: Actor,
  stored: PlayerRow | undefined,
  { id, name, options }: Omit<PlayerRow, 'nameKey'>,
): Promise<void> {
  const naming = { name, nameKey: keyOf(name) };
  if (!stored) {
    await db
      .insertInto('players')
      .values({ id, ...naming, options })
      .execute();
    return;
  }

  if (stored.name !== name) {
    await db.updateTable('players').set(naming).where('id', '=', id).execute();
    // At an event the name is the entrant, and stays.
    await db
      .updateTable('standings')
      .set(naming)
      .where('playerId', '=', id)
      .where('entrant', '=', id)
      .execute();
    await logChange(db, actor, id, `renamed from "${stored.name}" to "${name}"`);
  }
  if (stored.options !== options) {
    await db.updateTable('players').set({ options }).where('id', '=', id).execute();
    await logChange(db, actor, id, 'options changed');
  }
}
