import type { DatabaseSync } from 'node:sqlite';
import {
  CLEAR_LAMPS,
  lampAt,
  type Best,
  type ChartHashes,
  type ScoreKind,
} from '../../app/rules/play/best.ts';

/** What one play, or one row of another game's scores, offers. */
export interface Attempt extends Best, ScoreKind {
  readonly playedAtMs: number | null;
}

interface BestRow {
  readonly lamp: number | null;
  readonly exScore: number;
  readonly maxCombo: number;
  readonly missCount: number | null;
  readonly playCount: number;
  readonly ghost: string | null;
}

/** Scores from LR2 are kept under the MD5 and all others under the SHA-256, so this merges two rows. */
export function bestOf(
  db: DatabaseSync,
  profileId: string,
  chart: ChartHashes,
  kind: ScoreKind,
): Best | null {
  const { lamp, ghost, ...figures } = db
    .prepare(
      `WITH own AS (SELECT * FROM bests WHERE profile_id = ? AND rules = ? AND long_notes = ? AND hash IN (?, ?))
       SELECT max(lamp) AS lamp, max(ex_score) AS exScore, max(max_combo) AS maxCombo,
         min(miss_count) AS missCount, sum(play_count) AS playCount,
         (SELECT ghost FROM own ORDER BY ex_score DESC, ghost IS NULL) AS ghost
       FROM own`,
    )
    .get(profileId, kind.rules, kind.longNoteMode, chart.sha256, chart.md5) as unknown as BestRow;
  if (lamp === null) return null;

  return {
    ...figures,
    lamp: CLEAR_LAMPS[lamp] ?? 'no-play',
    ghost: ghost === null ? null : (JSON.parse(ghost) as number[]),
  };
}

/** Of the plays under a name, since the event's ranking was reset. */
export function eventBestOf(
  db: DatabaseSync,
  name: string,
  sha256: string,
  rules: ScoreKind['rules'],
): Best | null {
  const { lamp, ...figures } = db
    .prepare(
      `SELECT max(lamp) AS lamp, max(ex_score) AS exScore, max(max_combo) AS maxCombo,
         min(miss_count) AS missCount, count(*) AS playCount
       FROM plays JOIN play_kinds USING (number)
       WHERE board = 'event' AND name = ? AND sha256 = ? AND rules = ?`,
    )
    .get(name, sha256, rules) as unknown as BestRow;
  return lamp === null ? null : { ...figures, lamp: lampAt(lamp), ghost: null };
}

/**
 * Gives a function that keeps each better figure of an attempt. A play adds to the play count; an
 * import only raises it, so that importing twice changes nothing.
 */
export function bestKeeper(
  db: DatabaseSync,
  source: 'play' | 'import',
): (profileId: string, hash: string, attempt: Attempt) => void {
  const upsert = db.prepare(
    `INSERT INTO bests VALUES (:profileId, :rules, :longNoteMode, :hash, :lamp, :exScore, :maxCombo, :missCount,
       :playCount, :playedAtMs, :ghost)
     ON CONFLICT DO UPDATE SET
       lamp = max(lamp, :lamp),
       ex_score = max(ex_score, :exScore),
       max_combo = max(max_combo, :maxCombo),
       miss_count = coalesce(min(miss_count, :missCount), miss_count, :missCount),
       play_count = ${source === 'play' ? 'play_count + :playCount' : 'max(play_count, :playCount)'},
       last_played_ms = coalesce(max(last_played_ms, :playedAtMs), last_played_ms, :playedAtMs),
       ghost = CASE
         WHEN :exScore > ex_score THEN :ghost
         WHEN :exScore = ex_score THEN coalesce(ghost, :ghost)
         ELSE ghost
       END`,
  );

  return (profileId, hash, attempt) => {
    const lamp = CLEAR_LAMPS.indexOf(attempt.lamp);
    const ghost = attempt.ghost && JSON.stringify(attempt.ghost);
    upsert.run({ ...attempt, profileId, hash, lamp, ghost });
  };
}

/** Raises each best to what the stored plays show. */
export const BESTS_FROM_PLAYS = `
  INSERT INTO bests
  SELECT profile_id, rules, long_notes, sha256, max(lamp), max(iif(is_assisted, 0, ex_score)),
    max(iif(is_assisted, 0, max_combo)), min(iif(is_assisted, NULL, miss_count)), count(*),
    max(at_ms), NULL
  FROM plays JOIN play_kinds USING (number)
  WHERE profile_id IS NOT NULL AND rate_percent = 100 GROUP BY 1, 2, 3, 4
  ON CONFLICT DO UPDATE SET
    lamp = max(lamp, excluded.lamp),
    ex_score = max(ex_score, excluded.ex_score),
    max_combo = max(max_combo, excluded.max_combo),
    miss_count = coalesce(min(miss_count, excluded.miss_count), miss_count, excluded.miss_count),
    play_count = max(play_count, excluded.play_count),
    last_played_ms = max(coalesce(last_played_ms, 0), excluded.last_played_ms),
    ghost = iif(excluded.ex_score > ex_score, NULL, ghost)`;
