import type { Statements } from '../index/statements.ts';

/**
 * Fills `temp.scored` with each chart that the profile has a best on, under either hash. Going from
 * the bests to the charts spares a look-up for every chart that was never played.
 */
export function gatherScores(sql: Statements, profileId: string | null): void {
  sql.run(
    `CREATE TEMP TABLE IF NOT EXISTS scored
       (id INTEGER PRIMARY KEY, lamp INTEGER, score_per_note REAL, last_played_ms INTEGER)`,
  );
  sql.run('DELETE FROM temp.scored');
  sql.run(
    `INSERT INTO temp.scored
     SELECT id, max(lamp), max(1.0 * ex_score / note_count), max(last_played_ms) FROM (
       SELECT c.id, note_count, lamp, ex_score, last_played_ms FROM bests
       CROSS JOIN library.charts c ON c.sha256 = hash WHERE profile_id = ? AND length(hash) = 64
       UNION ALL
       SELECT c.id, note_count, lamp, ex_score, last_played_ms FROM bests
       CROSS JOIN library.charts c ON c.md5 = hash WHERE profile_id = ? AND length(hash) = 32
     ) GROUP BY id`,
    profileId,
    profileId,
  );
}
