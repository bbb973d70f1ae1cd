import type { Shelf } from '../../../app/model/library/wheel.ts';
import { CLEAR_LAMPS } from '../../../app/rules/play/best.ts';
import { allOf, condition, type Condition } from './conditions.ts';
import { isInTree } from './directory-shelves.ts';
import type { Browsing } from './listing.ts';
import { hasLamp } from './player-shelves.ts';
import { isInLevel } from './table-shelves.ts';

/** How many of a folder's charts have each of CLEAR_LAMPS. A folder that is no set of charts has none. */
export function lampCountsOf(browsing: Browsing, shelf: Shelf): number[] | undefined {
  browsing.needScores();
  const within = chartsOf(shelf);
  if (!within) return undefined;

  const { sql, values } = allOf(within, browsing.offered);
  const total = browsing.sql.number(
    `SELECT count(*) FROM library.charts c WHERE ${sql}`,
    ...values,
  );
  const rows = browsing.sql.rows<{ lamp: number; count: number }>(
    `SELECT lamp, count(*) AS count FROM temp.scored s JOIN library.charts c USING (id) WHERE lamp > 0 AND ${sql} GROUP BY lamp`,
    ...values,
  );
  const unplayed = rows.reduce((left, { count }) => left - count, total);
  return CLEAR_LAMPS.map((_, lamp) =>
    lamp === 0 ? unplayed : (rows.find((row) => row.lamp === lamp)?.count ?? 0),
  );
}

function chartsOf(shelf: Shelf): Condition | null {
  if (shelf.kind === 'all') return condition('TRUE');
  if (shelf.kind === 'directory') return isInTree(shelf.path);
  if (shelf.kind === 'level') return condition('c.level = ?', shelf.level);
  if (shelf.kind === 'lamp') return hasLamp(shelf.lamp);
  if (shelf.kind === 'table') return isInLevel(shelf.tableId);
  return shelf.kind === 'table-level' ? isInLevel(shelf.tableId, shelf.level) : null;
}
