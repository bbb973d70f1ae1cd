import type { Shelf, WheelQuery, WheelRow } from '../../../app/model/library/wheel.ts';
import type { UiText } from '../../../app/ui-text.ts';
import type { Statements } from '../index/statements.ts';
import type { Condition } from './conditions.ts';

/** A whole shelf in order. A song is only its id until a page needs it. */
export interface Listing {
  readonly entries: readonly (WheelRow | number)[];
  /** Which charts of those songs belong. */
  readonly charts: Condition | null;
  /** Then each number is a chart's id, and that chart has a row of its own. */
  readonly isByChart?: boolean;
}

/** What every shelf is made from. */
export interface Browsing {
  readonly sql: Statements;
  readonly query: WheelQuery;
  /** The query's `sides` and `only`, among the charts that are shown. */
  readonly offered: Condition;
  readonly sources: readonly string[];
  /** Fills `temp.scored` with the bests of the query's profile. */
  readonly needScores: () => void;
}

export function folderRow(title: UiText, shelf: Shelf): WheelRow {
  return { id: Object.values(shelf).join(':'), kind: 'folder', title, shelf };
}

export function listingOf(rows: readonly WheelRow[]): Listing {
  return { entries: rows, charts: null };
}

export function hasAny({ sql, offered }: Browsing, charts: Condition): boolean {
  const select = `SELECT 1 FROM library.charts c WHERE ${offered.sql} AND (${charts.sql}) LIMIT 1`;
  return sql.column(select, ...offered.values, ...charts.values).length > 0;
}
