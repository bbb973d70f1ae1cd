import type { DatabaseSync } from 'node:sqlite';
import { bestKeeper } from './bests.ts';
import { giveCard } from './pins.ts';
import { saveProfile } from './profiles.ts';
import type { ServerBest, StoredProfile } from './record-service.ts';

export function giveCardTo(
  db: DatabaseSync,
  card: string,
  profile: StoredProfile,
  pinHash: string,
): void {
  saveProfile(db, profile);
  giveCard(db, card, profile.id, pinHash);
}

export function forgetCard(db: DatabaseSync, card: string): void {
  db.prepare('DELETE FROM cards WHERE id = ?').run(card);
}

export function cardHolders(db: DatabaseSync): string[] {
  const rows = db.prepare('SELECT profile_id FROM cards').all();
  return rows.map((row) => String(row['profile_id']));
}

export function carryBests(
  db: DatabaseSync,
  profileId: string,
  bests: readonly ServerBest[],
): void {
  const keep = bestKeeper(db, 'import');
  for (const { sha256, ...best } of bests) {
    keep(profileId, sha256, { ghost: null, ...best, longNoteMode: 'ln', playedAtMs: null });
  }
}
