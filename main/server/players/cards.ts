import { Refusal, type CarriedBest } from '../../../app/net/scores/api.ts';
import { lampAt } from '../../../app/rules/play/best.ts';
import { lockOn, verdictOn, wrongPinsAfter, type PinVerdict } from '../../records/pins.ts';
import type { StoredProfile } from '../../records/record-service.ts';
import type { Store } from '../store/store.ts';
import type { Db, Tables } from '../store/tables.ts';
import { accessOf, allow, logChange, type Actor } from './access.ts';
import { playerRowOf, savePlayer } from './players.ts';

export interface NewCard {
  readonly card: string;
  readonly pinHash: string;
}

/** Refuses a card that is nobody's. */
export async function checkCard(db: Db, card: string): Promise<Tables['cards']> {
  const row = await db.selectFrom('cards').selectAll().where('id', '=', card).executeTakeFirst();
  if (row) return row;
  throw (await db.selectFrom('retiredCards').select('id').where('id', '=', card).executeTakeFirst())
    ? new Refusal('retired-card', 'Its profile has moved to another card.')
    : new Refusal('unknown-card', 'The server does not know the card.');
}

export async function registerCard(
  db: Db,
  actor: Actor,
  player: StoredProfile,
  card: NewCard,
): Promise<void> {
  await savePlayer(db, actor, player);
  await giveCard(db, actor, player.id, card);
}

/** The former card is remembered as retired, so that cabinets drop their copies of it. */
export async function giveCard(
  db: Db,
  actor: Actor,
  profileId: string,
  { card, pinHash }: NewCard,
): Promise<void> {
  if ((await accessOf(db, actor, profileId)) !== 'home') {
    throw new Refusal(
      'not-allowed',
      "Only the cabinet that made the profile, or the server's owner, can replace its card.",
    );
  }

  const former = await db
    .deleteFrom('cards')
    .where('profileId', '=', profileId)
    .returning('id')
    .executeTakeFirst();
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('cards')
    .values({ id: card, profileId, pinHash, wrongPins: 0, triedAtMs: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  if (!numInsertedOrUpdatedRows)
    throw new Refusal('card-taken', 'The card belongs to another profile.');

  if (former) await db.insertInto('retiredCards').values(former).execute();
  await db.deleteFrom('retiredCards').where('id', '=', card).execute();
  const change = !former ? 'card given' : former.id === card ? 'PIN replaced' : 'card replaced';
  await logChange(db, actor, profileId, change);
}

/** From then on the cabinet may act for the player. */
export async function signIn(
  store: Store,
  actor: Actor,
  card: string,
  pin: string,
): Promise<{ player: StoredProfile; bests: CarriedBest[] }> {
  const count = (db: Db, wrongPins: number): Promise<unknown> =>
    db
      .updateTable('cards')
      .set({ wrongPins, triedAtMs: actor.atMs })
      .where('id', '=', card)
      .execute();

  const row = await store.write(async (db) => {
    const before = await checkCard(db, card);
    refuseFor(lockOn(before, actor.atMs));
    await count(db, wrongPinsAfter(before));
    return before;
  });
  refuseFor(await verdictOn(row, pin));

  const id = row.profileId;
  await store.write(async (db) => {
    await count(db, 0);
    const access = await accessOf(db, actor, id);
    if (access === 'home' || access === 'signed-in') return;
    await allow(db, id, actor.cabinet ?? '', access === 'unclaimed');
    await logChange(db, actor, id, 'first sign-in');
  });

  const { name = '', options = null } = (await playerRowOf(store.db, id)) ?? {};
  return {
    player: { id, name, options: JSON.parse(options ?? '{}') },
    bests: await bestsOf(store.db, id),
  };
}

function refuseFor(verdict: PinVerdict | null): void {
  if (verdict?.kind === 'wrong-pin') {
    throw new Refusal('wrong-pin', 'The PIN is wrong.', { triesLeft: verdict.triesLeft });
  }
  if (verdict?.kind === 'locked') {
    throw new Refusal('locked', 'The card is locked.', { minutesLeft: verdict.minutesLeft });
  }
}

async function bestsOf(db: Db, playerId: string): Promise<CarriedBest[]> {
  const rows = await db
    .selectFrom('bests')
    .select(['sha256', 'rules', 'lamp', 'exScore', 'maxCombo', 'missCount', 'playCount'])
    .where('playerId', '=', playerId)
    .execute();
  return rows.map((row) => ({ ...row, lamp: lampAt(row.lamp) }));
}
