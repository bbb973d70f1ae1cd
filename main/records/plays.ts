import type { DatabaseSync } from 'node:sqlite';
import type { KeptPlay, PastPlay, PlainPlay } from '../../app/model/records/plays.ts';
import { TIMED_PLAYS } from '../../app/model/records/progress.ts';
import type { Parcel } from '../../app/net/scores/parcel.ts';
import { CLEAR_LAMPS, lampAt, type ScoreKind } from '../../app/rules/play/best.ts';
import { bestKeeper } from './bests.ts';
import { addToTally } from './books.ts';
import { post } from './outbox.ts';
import { rankPlay } from './ranking.ts';

export function keepPlay(db: DatabaseSync, play: KeptPlay, parcel: Parcel | null = null): void {
  const { id, profileId, name, board, chart, lamp, exScore, maxCombo, missCount, ghost } = play;
  const atMs = Math.floor(play.atMs);
  const { changes, lastInsertRowid: number } = db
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

  const { rules, longNoteMode, ratePercent, isAssisted } = play;
  db.prepare('REPLACE INTO play_kinds VALUES (?, ?, ?, ?, ?)').run(
    number,
    rules,
    longNoteMode,
    ratePercent,
    Number(isAssisted),
  );
  db.prepare(
    'INSERT INTO played_charts VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET plays = plays + 1',
  ).run(chart.sha256, chart.md5, chart.title);
  addToTally(db, atMs, { plays: 1 });
  rankPlay(db, id);
  if (parcel) post(db, parcel);
  if (profileId === null || ratePercent !== 100) return;

  const figures = isAssisted
    ? { exScore: 0, maxCombo: 0, missCount: null, ghost: null }
    : { exScore, maxCombo, missCount, ghost };
  bestKeeper(db, 'play')(profileId, chart.sha256, {
    ...figures,
    rules,
    longNoteMode,
    lamp,
    playCount: 1,
    playedAtMs: atMs,
  });
  if (isAssisted) return;

  db.prepare('REPLACE INTO play_timings VALUES (?, ?, ?)').run(
    number,
    profileId,
    JSON.stringify(play.tallies),
  );
  db.prepare(
    `DELETE FROM play_timings WHERE number IN (
       SELECT number FROM play_timings WHERE profile_id = ? ORDER BY number DESC LIMIT -1 OFFSET ${TIMED_PLAYS}
     )`,
  ).run(profileId);
}

export function pastPlays(
  db: DatabaseSync,
  profileId: string,
  sha256: string,
  limit: number,
): PastPlay[] {
  const rows = db
    .prepare(
      `SELECT at_ms AS atMs, lamp, ex_score AS exScore, replay, rules,
         long_notes AS longNoteMode, rate_percent AS ratePercent
       FROM plays JOIN play_kinds USING (number)
       WHERE profile_id = ? AND sha256 = ? ORDER BY at_ms DESC, number DESC LIMIT ?`,
    )
    .all(profileId, sha256, limit) as (Omit<PastPlay, 'lamp'> & { lamp: number })[];
  return rows.map((row) => ({ ...row, lamp: lampAt(row.lamp) }));
}

export function plainPlays(db: DatabaseSync, profileId: string, kind: ScoreKind): PlainPlay[] {
  const rows = db
    .prepare(
      `SELECT sha256, at_ms AS atMs, lamp, ex_score AS exScore, max_combo AS maxCombo,
         miss_count AS missCount, replay
       FROM plays JOIN play_kinds USING (number)
       WHERE profile_id = ? AND rules = ? AND long_notes = ? AND rate_percent = 100
         AND NOT is_assisted AND replay IS NOT NULL ORDER BY number`,
    )
    .all(profileId, kind.rules, kind.longNoteMode) as (Omit<PlainPlay, 'lamp'> & {
    lamp: number;
  })[];
  return rows.map((row) => ({ ...row, lamp: lampAt(row.lamp) }));
}
