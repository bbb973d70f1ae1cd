import { sql } from 'kysely';
import type { Store } from './store.ts';
import type { Tables } from './tables.ts';

/** Rows in one statement. A chart's file or a replay may be megabytes. */
const BATCH_ROWS: Readonly<Record<keyof Tables, number>> = {
  ...{ tokens: 1000, identity: 1, cards: 1000, retiredCards: 1000 },
  ...{ players: 1000, playerCabinets: 1000, playerChanges: 1000 },
  ...{ charts: 1000, chartFiles: 8, tableCharts: 1000, scores: 1000, replays: 100 },
  ...{ bests: 1000, events: 1000, rankings: 1000, standings: 1000, tallies: 1000 },
};

/** Copies all of one store into an empty one, or nothing. Gives the number of scores. */
export async function moveStore(from: Store, to: Store): Promise<number> {
  const scoreCount = await to.write(async (target) => {
    if (await target.selectFrom('identity').selectAll().executeTakeFirst()) {
      throw new Error('A score server has used that database already. Give an empty one.');
    }

    for (const [table, batchRows] of Object.entries(BATCH_ROWS) as [keyof Tables, number][]) {
      const batch: Tables[keyof Tables][] = [];
      const flush = (): Promise<unknown> =>
        target.insertInto(table).values(batch.splice(0)).execute();
      for await (const row of from.db.selectFrom(table).selectAll().stream()) {
        if (batch.push(row) === batchRows) await flush();
      }
      if (batch.length > 0) await flush();
    }
    const counting = target.selectFrom('scores').select(({ fn }) => fn.countAll<number>().as('n'));
    return (await counting.executeTakeFirstOrThrow()).n;
  });

  // Until the planner knows how large the tables are, it reads them whole.
  await sql`ANALYZE`.execute(to.db);
  return scoreCount;
}
