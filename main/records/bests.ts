import type { DatabaseSync } from 'node:sqlite';
import { CLEAR_LAMPS, type Best, type ChartHashes } from '../../app/rules/play/best.ts';

/** What one play, or one row of another game's scores, offers. */
export interface Attempt extends Best {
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
export function bestOf(db: DatabaseSync, profileId: string, chart: ChartHashes): Best | null {
  const { lamp, ghost, ...figures } = db
    .prepare(
      `WITH own AS (SELECT * FROM bests WHERE profile_id = ? AND hash IN (?, ?))
       SELECT max(lamp) AS lamp, max(ex_score) AS exScore, max(max_combo) AS maxCombo,
         min(miss_count) AS missCount, sum(play_count) AS playCount,
         (SELECT ghost FROM own ORDER BY ex_score DESC, ghost IS NULL) AS ghost
       FROM own`,
    )
    .get(profileId, chart.sha256, chart.md5) as unknown as BestRow;
  if (lamp === null) return null;

  return {
    ...figures,
    lamp: CLEAR_LAMPS[lamp] ?? 'no-play',
    ghost: ghost === null ? null : (JSON.parse(ghost) as number[]),
  };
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
    `INSERT INTO bests VALUES (:profileId, :hash, :lamp, :exScore, :maxCombo, :missCount,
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
