// Which charts are hidden depends on the sources of this run, and `vblank scan` may have others than
// the cabinet beside it. So the list is a temporary table, which costs only as much as it holds.
import { rangesOutside, treeRange } from './folder-keys.ts';
import type { Sources } from './sources.ts';
import type { Statements } from './statements.ts';

/** A condition on `library.charts AS c`. */
export const IS_SHOWN = 'c.id NOT IN temp.hidden';

/** Hides what is in no reachable source, and all copies of a chart but one. */
export function hideCharts(sql: Statements, sources: Sources): void {
  sql.run('CREATE TEMP TABLE IF NOT EXISTS hidden (id INTEGER PRIMARY KEY)');
  sql.run('DELETE FROM temp.hidden');

  const ranges = [...rangesOutside(sources.reachable), ...sources.unreachable.map(treeRange)];
  for (const range of ranges) {
    sql.run(
      `INSERT OR IGNORE INTO temp.hidden SELECT c.id FROM library.folders
       CROSS JOIN library.charts c ON folder_id = folders.id WHERE path >= ? AND path < ?`,
      ...range,
    );
  }

  // A copy among few sounds is mostly a download that has not been put with its song.
  sql.run(
    `INSERT INTO temp.hidden SELECT id FROM (
       SELECT c.id, row_number() OVER (
         PARTITION BY sha256 ORDER BY sound_count DESC, folder_id, c.id
       ) AS preference
       FROM library.charts c INDEXED BY copied_charts
       CROSS JOIN library.folders ON folder_id = folders.id WHERE has_copies AND ${IS_SHOWN}
     ) WHERE preference > 1`,
  );
}
