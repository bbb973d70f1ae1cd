import { clamp } from '../../../app/clamp.ts';
import type { ChartEntry } from '../../../app/model/library/song.ts';
import { wholeLibraryQuery } from '../../../app/model/wheel-query.ts';
import type { Statements } from '../index/statements.ts';
import { loadChartEntry } from './chart-entries.ts';
import { condition, isOffered } from './conditions.ts';

/** The single-play chart that is `share` (0 to 1) of the way through them all. */
export function demoChart(
  sql: Statements,
  share: number,
  only: readonly string[] | null,
): ChartEntry | null {
  const offered = isOffered({ sides: 1, only });
  const from = `FROM library.charts c WHERE ${offered.sql}`;
  const count = sql.number(`SELECT count(*) ${from}`, ...offered.values);
  if (count === 0) return null;

  const chosen = condition(
    `c.id = (SELECT c.id ${from} ORDER BY c.title_key, c.song_id, c.id LIMIT 1 OFFSET ?)`,
    ...offered.values,
    clamp(Math.floor(share * count), 0, count - 1),
  );
  return loadChartEntry(sql, chosen, wholeLibraryQuery({ kind: 'all' }));
}
