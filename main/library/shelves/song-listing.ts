import type { Sort } from '../../../app/model/library/wheel.ts';
import { allOf, type Condition } from './conditions.ts';
import type { Browsing, Listing } from './listing.ts';

/** Of a song's charts. The title settles ties, and unplayed songs come last. */
const ORDERS: Record<Sort, readonly string[]> = {
  title: [],
  artist: ['min(c.artist_key)'],
  level: ['min(c.level)'],
  bpm: ['min(c.bpm)'],
  lamp: ['coalesce(max(s.lamp), 0) DESC'],
  score: ['max(s.score_per_note) DESC'],
  misses: ['min(s.miss_count) NULLS LAST'],
  'last played': ['max(s.last_played_ms) DESC'],
};
const BY_SCORES: readonly Sort[] = ['lamp', 'score', 'misses', 'last played'];

/** The songs that have charts which meet the conditions, in the query's order. */
export function songListing(browsing: Browsing, ...conditions: readonly Condition[]): Listing {
  return listingBy('c.song_id', browsing, conditions);
}

/** The same with a row for each chart. */
export function chartListing(browsing: Browsing, ...conditions: readonly Condition[]): Listing {
  return { ...listingBy('c.id', browsing, conditions), isByChart: true };
}

function listingBy(id: string, browsing: Browsing, conditions: readonly Condition[]): Listing {
  const { sql, query, offered } = browsing;
  const charts = allOf(...conditions, offered);
  const isByScores = BY_SCORES.includes(query.sort);
  if (isByScores) browsing.needScores();

  const entries = sql.column<number>(
    `SELECT ${id} FROM library.charts c ${isByScores ? 'LEFT JOIN temp.scored s USING (id)' : ''}
     WHERE ${charts.sql} GROUP BY c.title_key, ${id}
     ORDER BY ${[...ORDERS[query.sort], 'c.title_key', id].join()}`,
    ...charts.values,
  );
  return { entries, charts };
}
