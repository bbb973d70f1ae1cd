import type { DatabaseSync } from 'node:sqlite';
import {
  DAYS_PLOTTED,
  SONGS_PLOTTED,
  type Books,
  type Purse,
  type Tally,
} from '../../app/model/records/books.ts';
import { localDate } from '../local-time.ts';
import type { RecordWrites } from './record-service.ts';

const NO_TALLY: Tally = { coins: 0, serviceCredits: 0, credits: 0, plays: 0 };

const SUMS = `total(coins) AS coins, total(service_credits) AS serviceCredits,
  total(credits) AS credits, total(plays) AS plays`;

export function book(db: DatabaseSync, entry: Parameters<RecordWrites['book']>[0]): void {
  const { id, atMs, kind, serviceCredits } = entry;
  // A page's own count may be out of date.
  const coins = kind === 'emptied' ? coinBoxOf(db, totalOf(db)).coins : entry.coins;
  const { changes } = db
    .prepare('INSERT INTO ledger VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING')
    .run(id, Math.floor(atMs), kind, coins, serviceCredits);
  if (changes === 0 || kind === 'cleared' || kind === 'emptied') return;

  addToTally(db, atMs, kind === 'credit' ? { credits: 1 } : { coins, serviceCredits });
}

export function addToTally(db: DatabaseSync, atMs: number, tally: Partial<Tally>): void {
  const at = new Date(atMs);
  db.prepare(
    `INSERT INTO hourly_tallies VALUES (:date, :hour, :coins, :serviceCredits, :credits, :plays)
     ON CONFLICT DO UPDATE SET coins = coins + :coins, credits = credits + :credits,
       service_credits = service_credits + :serviceCredits, plays = plays + :plays`,
  ).run({ ...NO_TALLY, ...tally, date: localDate(at), hour: at.getHours() });
}

export function purseOf(db: DatabaseSync): Purse {
  const sql = `SELECT total(coins) AS coins, total(service_credits) AS serviceCredits FROM ledger WHERE kind <> 'emptied'`;
  return db.prepare(sql).get() as unknown as Purse;
}

export function booksOf(db: DatabaseSync, nowMs: number): Books {
  const talliesBy = (column: 'date' | 'hour', fromDate: string): Map<unknown, Tally> => {
    const rows = db
      .prepare(`SELECT ${column} AS key, ${SUMS} FROM hourly_tallies WHERE date >= ? GROUP BY 1`)
      .all(fromDate);
    return new Map(rows.map(({ key, ...tally }) => [key, tally as unknown as Tally]));
  };

  const total = totalOf(db);
  const dates = plottedDates(new Date(nowMs));
  const byDate = talliesBy('date', dates[0] ?? '');
  const byHour = talliesBy('hour', '');
  return {
    total,
    coinBox: coinBoxOf(db, total),
    byHour: Array.from({ length: 24 }, (_, hour) => byHour.get(hour) ?? NO_TALLY),
    byDay: dates.map((date) => ({ date, ...(byDate.get(date) ?? NO_TALLY) })),
    bySong: playsBySong(db, SONGS_PLOTTED),
  };
}

function totalOf(db: DatabaseSync): Tally {
  return db.prepare(`SELECT ${SUMS} FROM hourly_tallies`).get() as unknown as Tally;
}

/** By counts and not by times, so that a clock that is set back changes nothing. */
function coinBoxOf(db: DatabaseSync, total: Tally): Books['coinBox'] {
  const { coins, atMs } = db
    .prepare(`SELECT total(coins) AS coins, max(at_ms) AS atMs FROM ledger WHERE kind = 'emptied'`)
    .get() as { coins: number; atMs: number | null };
  return {
    coins: total.coins - coins,
    emptiedOn: atMs === null ? null : localDate(new Date(atMs)),
  };
}

/** The most played first. A negative limit is none. */
export function playsBySong(db: DatabaseSync, limit: number): Books['bySong'] {
  return db
    .prepare(
      'SELECT title, sum(plays) AS plays FROM played_charts GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT ?',
    )
    .all(limit) as unknown as Books['bySong'];
}

/** By the calendar, since a day is not always 24 hours long. */
function plottedDates(now: Date): string[] {
  const firstDay = now.getDate() - DAYS_PLOTTED + 1;
  return Array.from({ length: DAYS_PLOTTED }, (_, days) =>
    localDate(new Date(now.getFullYear(), now.getMonth(), firstDay + days, 12)),
  );
}
