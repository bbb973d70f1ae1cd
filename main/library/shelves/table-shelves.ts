import type { WheelRow } from '../../../app/model/library/wheel.ts';
import { foldText } from '../index/fold-text.ts';
import { IS_MISSING, storedTables } from '../tables/stored-tables.ts';
import { condition, type Condition } from './conditions.ts';
import { folderRow, hasAny, listingOf, type Browsing, type Listing } from './listing.ts';
import { chartListing } from './song-listing.ts';

export function listTable(browsing: Browsing, tableId: number): Listing {
  const table = storedTables(browsing.sql).find(({ id }) => id === tableId);
  if (table === undefined) return listingOf([]);

  const isFilled = (level: string): boolean =>
    hasAny(browsing, isInLevel(tableId, level)) || missingRows(browsing, tableId, level).length > 0;
  return listingOf(
    table.levels
      .filter(isFilled)
      .map((level) => folderRow(table.symbol + level, { kind: 'table-level', tableId, level })),
  );
}

export function listTableLevel(browsing: Browsing, tableId: number, level: string): Listing {
  const songs = chartListing(browsing, isInLevel(tableId, level));
  return { ...songs, entries: [...songs.entries, ...missingRows(browsing, tableId, level)] };
}

/** With no level, any of the table's. */
export function isInLevel(tableId: number, level?: string): Condition {
  return condition(
    `c.id IN (
       SELECT listed.id FROM table_charts t
       CROSS JOIN library.charts listed ON listed.md5 = t.md5 OR listed.sha256 = t.sha256
       WHERE t.table_id = ? ${level === undefined ? '' : 'AND t.level = ?'}
     )`,
    tableId,
    ...(level === undefined ? [] : [level]),
  );
}

/** A table does not say how many sides a chart has, so these are listed for either. */
function missingRows({ sql, query }: Browsing, tableId: number, level: string): WheelRow[] {
  if (!query.listsMissing || query.only !== null) return [];

  return sql
    .rows<{ hash: string; title: string; artist: string }>(
      `SELECT coalesce(t.md5, t.sha256) AS hash, title, artist FROM table_charts t
       WHERE table_id = ? AND level = ? AND ${IS_MISSING}`,
      tableId,
      level,
    )
    .map((chart) => ({ ...chart, key: foldText(chart.title) }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ hash, title, artist }) => ({
      id: `missing:${hash}`,
      kind: 'missing',
      hash,
      title,
      artist,
    }));
}
