// After a salvage, makes the tables that sum up others agree with them again.
import { randomUUID } from 'node:crypto';
import type { DatabaseSync } from 'node:sqlite';
import { t, withoutRepeats, type UiText } from '../../app/ui-text.ts';
import { BESTS_FROM_PLAYS } from './bests.ts';
import { purseOf } from './books.ts';
import { RANKINGS_FROM_PLAYS } from './ranking.ts';

const LOCAL_TIME = `at_ms / 1000, 'unixepoch', 'localtime'`;

const REPAIRS: Readonly<Record<string, string>> = {
  hourly_tallies: `
    DELETE FROM hourly_tallies;
    INSERT INTO hourly_tallies
    SELECT date(${LOCAL_TIME}), CAST(strftime('%H', ${LOCAL_TIME}) AS INTEGER),
      sum(iif(kind = 'coin', coins, 0)), sum(iif(kind = 'service', service_credits, 0)),
      sum(kind = 'credit'), sum(kind = 'play')
    FROM (SELECT at_ms, kind, coins, service_credits FROM ledger WHERE kind <> 'repair'
          UNION ALL SELECT at_ms, 'play', 0, 0 FROM plays)
    WHERE date(${LOCAL_TIME}) IS NOT NULL GROUP BY 1, 2`,
  played_charts: `
    UPDATE played_charts SET plays = max(plays, count)
    FROM (SELECT sha256 AS hash, count(*) AS count FROM plays GROUP BY 1) WHERE sha256 = hash`,
  ranked_scores: RANKINGS_FROM_PLAYS,
  bests: BESTS_FROM_PLAYS,
};

/** What the operator calls the tables that nothing can rebuild. */
const CONTENTS: Readonly<Record<string, UiText>> = {
  plays: t`plays`,
  ledger: t`credits`,
  bests: t`imported scores`,
  profiles: t`profiles`,
  cards: t`cards`,
  unsorted_bests: t`imported scores`,
  course_bests: t`course results`,
  unsorted_course_bests: t`course results`,
  play_timings: t`timing statistics`,
  favourites: t`favourites`,
  played_charts: t`the list of most played songs`,
  outbox: t`scores waiting for the server`,
  added_folders: t`song folders`,
  difficulty_tables: t`difficulty tables`,
  table_charts: t`difficulty tables`,
  table_links: t`difficulty tables`,
};

export interface Losses {
  /** What is known to be gone. */
  readonly certain: readonly UiText[];
  /** The kinds of record of which some may be. */
  readonly possible: readonly UiText[];
}

export function repairRecords(
  db: DatabaseSync,
  broken: ReadonlySet<string>,
  nowMs: number,
): Losses {
  const unsure = new Set(broken);
  const certain: UiText[] = [];
  const number = (sql: string): number => Number(Object.values(db.prepare(sql).get() ?? {})[0]);

  // The tallies were written together with each play and each coin, so they tell what is missing.
  if (!broken.has('hourly_tallies')) {
    const lostPlays = number(
      'SELECT total(plays) - (SELECT count(*) FROM plays) FROM hourly_tallies',
    );
    if (unsure.delete('plays') && lostPlays > 0)
      certain.push(lostPlays === 1 ? t`1 play` : t`${lostPlays} plays`);
    if (unsure.delete('ledger') && restorePurse(db, nowMs)) unsure.add('ledger');
  }
  // A purse below nothing would swallow the next coins.
  const purse = purseOf(db);
  correctPurse(db, nowMs, Math.max(0, -purse.coins), Math.max(0, -purse.serviceCredits));

  for (const table of broken) db.exec(REPAIRS[table] ?? '');
  return {
    certain,
    possible: withoutRepeats([...unsure].flatMap((table) => CONTENTS[table] ?? [])),
  };
}

/** Gives whether it had to guess, which is where credits have not all cost the same. */
function restorePurse(db: DatabaseSync, nowMs: number): boolean {
  const lost = db
    .prepare(
      `SELECT tallied.coins - kept.coins AS coins, tallied.services - kept.services AS services,
         tallied.credits - kept.credits AS credits
       FROM (SELECT total(coins) AS coins, total(service_credits) AS services,
               total(credits) AS credits FROM hourly_tallies) AS tallied,
            (SELECT total(iif(kind = 'coin', coins, 0)) AS coins,
               total(iif(kind = 'service', service_credits, 0)) AS services,
               total(kind = 'credit') AS credits FROM ledger) AS kept`,
    )
    .get() as Record<'coins' | 'services' | 'credits', number>;
  const price = db
    .prepare(
      `SELECT coalesce(avg(coins), -1) AS coins, coalesce(avg(service_credits), 0) AS services,
         count(DISTINCT coins) AS kinds FROM ledger WHERE kind = 'credit'`,
    )
    .get() as Record<'coins' | 'services' | 'kinds', number>;

  // An earlier repair stood for entries that are counted as lost again here.
  db.exec(`DELETE FROM ledger WHERE kind = 'repair'`);
  const netOf = (kind: 'coins' | 'services'): number =>
    Math.round(lost[kind] + lost.credits * price[kind]);
  correctPurse(db, nowMs, netOf('coins'), netOf('services'));
  return lost.credits > 0 && price.kinds !== 1;
}

function correctPurse(
  db: DatabaseSync,
  nowMs: number,
  coins: number,
  serviceCredits: number,
): void {
  if (coins === 0 && serviceCredits === 0) return;
  db.prepare(`INSERT INTO ledger VALUES (?, ?, 'repair', ?, ?)`).run(
    randomUUID(),
    nowMs,
    coins,
    serviceCredits,
  );
}
