// Finds charts, players and events. What a user typed is only ever among a query's values.
import { sql, type Expression, type SqlBool } from 'kysely';
import type {
  FoundCharts,
  FoundEvents,
  FoundPlayers,
  Paged,
} from '../../../app/net/scores/rankings.ts';
import { keyOf } from '../store/key-of.ts';
import type { Db } from '../store/tables.ts';

export const FOUND_ROWS = 50;
const MOST_WORDS = 32;
const LAST_CHARACTER = '\u{10FFFF}';

/** It reads every chart's title. The whole title is the best match, then its start, then any part. */
export async function findCharts(db: Db, text: string, skipped: number): Promise<FoundCharts> {
  const closeness = sql`CASE
    WHEN title_key = ${keyOf(text)} THEN 0
    WHEN ${startsWith('titleKey', text)} THEN 1
    WHEN ${contains('titleKey', keyOf(text))} THEN 2
    WHEN ${hasWords('titleKey', text)} THEN 3
    ELSE 4 END`;
  const found = await db
    .selectFrom('charts')
    .innerJoin('rankings', (join) => join.onRef('rankings.sha256', '=', 'charts.sha256'))
    .select(['charts.sha256', 'title', 'artist', 'rules'])
    .where(hasWords('searchText', text))
    // As a plain comparison, it would lead SQLite to go through the rankings first.
    .where(sql<SqlBool>`length(event_key) = 0`)
    .orderBy(closeness)
    .orderBy(sql`length(title_key), title_key, level, rankings.id`)
    .limit(FOUND_ROWS + 1)
    .offset(skipped)
    .execute();
  return { charts: found.slice(0, FOUND_ROWS), ...pagedAfter(skipped, found) };
}

/** Those with a score whose name begins so. */
export async function findPlayers(db: Db, text: string, skipped: number): Promise<FoundPlayers> {
  const found = await db
    .selectFrom('players')
    .select(['id as playerId', 'name'])
    .where(startsWith('nameKey', text))
    .where(sql<SqlBool>`(SELECT 1 FROM bests WHERE player_id = players.id LIMIT 1) = 1`)
    .orderBy('nameKey')
    .orderBy('id')
    .limit(FOUND_ROWS + 1)
    .offset(skipped)
    .execute();
  return { players: found.slice(0, FOUND_ROWS), ...pagedAfter(skipped, found) };
}

/** The latest first. With no word, all of them. */
export async function findEvents(db: Db, text: string, skipped: number): Promise<FoundEvents> {
  const found = await db
    .selectFrom('events')
    .select('name')
    .where(hasWords('key', text))
    .orderBy('latest', 'desc')
    .limit(FOUND_ROWS + 1)
    .offset(skipped)
    .execute();
  return {
    events: found.slice(0, FOUND_ROWS).map(({ name }) => name),
    ...pagedAfter(skipped, found),
  };
}

/** `found` has one row more than a page, if there is one. */
export function pagedAfter(skipped: number, found: readonly unknown[]): Paged {
  return { next: found.length > FOUND_ROWS ? String(skipped + FOUND_ROWS) : null };
}

/** An index on the column serves it. */
export function startsWith(column: string, text: string): Expression<SqlBool> {
  const key = keyOf(text);
  return sql`${sql.ref(column)} BETWEEN ${key} AND ${key + LAST_CHARACTER}`;
}

function contains(column: string, key: string): Expression<SqlBool> {
  return sql`${sql.ref(column)} LIKE ${`%${key.replaceAll(/[%_!]/g, '!$&')}%`} ESCAPE '!'`;
}

function hasWords(column: string, text: string): Expression<SqlBool> {
  const words = [...new Set(keyOf(text).split(' '))].slice(0, MOST_WORDS);
  return sql`(${sql.join(
    words.map((word) => contains(column, word)),
    sql` AND `,
  )})`;
}
