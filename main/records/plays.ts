import type { DatabaseSync } from 'node:sqlite';
import { CLEAR_LAMPS } from '../../app/rules/play/best.ts';
import type { KeptPlay, PastPlay } from '../../app/model/records/plays.ts';
import type { Parcel } from '../../app/net/scores/parcel.ts';
import { bestKeeper } from './bests.ts';
import { addToTally } from './books.ts';
import { post } from './outbox.ts';
import { rankPlay } from './ranking.ts';

export function keepPlay(db: DatabaseSync, play: KeptPlay, parcel: Parcel | null = null): void {
  const { id, profileId, name, board, chart, lamp, exScore, maxCombo, missCount, ghost } = play;
  const atMs = Math.floor(play.atMs);
  const { changes } = db
    .prepare(
      `INSERT INTO plays VALUES (NULL, :id, :atMs, :profileId, :name, :board, :sha256, :lamp,
         :exScore, :noteCount, :maxCombo, :missCount, :replay)
       ON CONFLICT DO NOTHING`,
    )
    .run({
      ...{ id, atMs, profileId, name, board, exScore, maxCombo, missCount },
      sha256: chart.sha256,
      lamp: CLEAR_LAMPS.indexOf(lamp),
      noteCount: play.noteCount,
      replay: play.replay,
    });
  if (changes === 0) return;

  db.prepare(
    'INSERT INTO played_charts VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET plays = plays + 1',
  ).run(chart.sha256, chart.md5, chart.title);
  addToTally(db, atMs, { plays: 1 });
  rankPlay(db, id);
  if (parcel) post(db, parcel);
  if (profileId === null) return;

  const attempt = { lamp, exScore, maxCombo, missCount, ghost, playCount: 1, playedAtMs: atMs };
  bestKeeper(db, 'play')(profileId, chart.sha256, attempt);
}

export function pastPlays(
  db: DatabaseSync,
  profileId: string,
  sha256: string,
  limit: number,
): PastPlay[] {
  const rows = db
    .prepare(
      `SELECT at_ms AS atMs, lamp, ex_score AS exScore, replay FROM plays
       WHERE profile_id = ? AND sha256 = ? ORDER BY at_ms DESC, number DESC LIMIT ?`,
    )
    .all(profileId, sha256, limit) as (Omit<PastPlay, 'lamp'> & { lamp: number })[];
  return rows.map((row) => ({ ...row, lamp: CLEAR_LAMPS[row.lamp] ?? 'no-play' }));
}
