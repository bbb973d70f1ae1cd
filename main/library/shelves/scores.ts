import type { Statements } from '../index/statements.ts';
import type { Viewer } from './chart-entries.ts';

/**
 * Fills `temp.scored` with each chart that the viewer has a best on, under either hash. Going from
 * the bests to the charts spares a look-up for every chart that was never played.
 */
export function gatherScores(sql: Statements, { profileId, guestName, scoreKind }: Viewer): void {
  sql.run(
    `CREATE TEMP TABLE IF NOT EXISTS scored
       (id INTEGER PRIMARY KEY, lamp INTEGER, score_per_note REAL, miss_count INTEGER, last_played_ms INTEGER)`,
  );
  sql.run('DELETE FROM temp.scored');
  if (guestName) {
    sql.run(
      `INSERT INTO temp.scored
       SELECT c.id, max(lamp), max(1.0 * ex_score / c.note_count), min(miss_count), max(at_ms)
       FROM plays JOIN play_kinds USING (number) CROSS JOIN library.charts c USING (sha256)
       WHERE board = 'event' AND name = ? AND rules = ? GROUP BY c.id`,
      ...[guestName, scoreKind.rules],
    );
    return;
  }

  const under = (column: string, digits: number): string =>
    `SELECT c.id, note_count + iif(long_notes = 'ln', 0, untyped_count) AS note_count, lamp, ex_score, miss_count, last_played_ms
     FROM bests CROSS JOIN library.charts c ON c.${column} = hash
     WHERE profile_id = ? AND rules = ? AND length(hash) = ${digits} AND long_notes = iif(untyped_count > 0, ?, 'ln')`;
  const values = [profileId, scoreKind.rules, scoreKind.longNoteMode];
  sql.run(
    `INSERT INTO temp.scored
     SELECT id, max(lamp), max(1.0 * ex_score / note_count), min(miss_count), max(last_played_ms)
     FROM (${under('sha256', 64)} UNION ALL ${under('md5', 32)}) GROUP BY id`,
    ...values,
    ...values,
  );
}
