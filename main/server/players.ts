import type { DatabaseSync } from 'node:sqlite';
import { Refusal, type CarriedBest } from '../../app/net/scores/api.ts';
import { CLEAR_LAMPS } from '../../app/rules/play/best.ts';
import { giveCard, holderOf, tryPin } from '../records/pins.ts';
import type { StoredProfile } from '../records/record-service.ts';
import { transaction } from '../sqlite/transaction.ts';

export function savePlayer(db: DatabaseSync, { id, name, options }: StoredProfile): void {
  db.prepare('REPLACE INTO players VALUES (?, ?, ?)').run(id, name, JSON.stringify(options));
}

/** Refuses a card that is nobody's. */
export function checkCard(db: DatabaseSync, card: string): void {
  if (holderOf(db, card) !== null) return;
  throw db.prepare('SELECT 1 FROM retired_cards WHERE id = ?').get(card)
    ? new Refusal('retired-card', 'Its profile has moved to another card.')
    : new Refusal('unknown-card', 'The server does not know the card.');
}

/** The former card is remembered as retired, so that cabinets drop their copies of it. */
export function registerCard(
  db: DatabaseSync,
  card: string,
  player: StoredProfile,
  pinHash: string,
): void {
  transaction(db, () => {
    if ((holderOf(db, card) ?? player.id) !== player.id) {
      throw new Refusal('card-taken', 'The card belongs to another profile.');
    }
    db.prepare('REPLACE INTO retired_cards SELECT id FROM cards WHERE profile_id = ?').run(
      player.id,
    );
    db.prepare('DELETE FROM retired_cards WHERE id = ?').run(card);
    savePlayer(db, player);
    giveCard(db, card, player.id, pinHash);
  });
}

export async function signIn(
  db: DatabaseSync,
  card: string,
  pin: string,
  nowMs: number,
): Promise<{ player: StoredProfile; bests: CarriedBest[] }> {
  checkCard(db, card);
  const verdict = await tryPin(db, card, pin, nowMs);
  switch (verdict.kind) {
    case 'right':
      return { player: playerOf(db, verdict.profileId), bests: bestsOf(db, verdict.profileId) };
    case 'wrong-pin':
      throw new Refusal('wrong-pin', 'The PIN is wrong.', { triesLeft: verdict.triesLeft });
    case 'locked':
      throw new Refusal('locked', 'The card is locked.', { minutesLeft: verdict.minutesLeft });
    case 'unknown':
      throw new Refusal('unknown-card', 'The server does not know the card.');
  }
}

function playerOf(db: DatabaseSync, id: string): StoredProfile {
  const row = db.prepare('SELECT name, options FROM players WHERE id = ?').get(id);
  return { id, name: String(row?.['name']), options: JSON.parse(String(row?.['options'])) };
}

function bestsOf(db: DatabaseSync, playerId: string): CarriedBest[] {
  const rows = db
    .prepare(
      `SELECT sha256, rules, lamp, ex_score AS exScore, max_combo AS maxCombo,
         miss_count AS missCount, play_count AS playCount
       FROM bests WHERE player_id = ?`,
    )
    .all(playerId);
  return rows.map((row) => ({ ...row, lamp: CLEAR_LAMPS[Number(row['lamp'])] }) as CarriedBest);
}
