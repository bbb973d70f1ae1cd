// The tables by whose levels the page counts a player's lamps.
import type { Table } from '../library/tables/parse-table.ts';
import type { Db } from './store/tables.ts';

const BATCH_ROWS = 1000;

/** It takes the place of any table of that name. */
export async function keepTable(db: Db, { name: tableName, symbol, levels }: Table): Promise<void> {
  await db.deleteFrom('tableCharts').where('tableName', '=', tableName).execute();
  const rows = [...levels].flatMap(([level, charts], levelIndex) =>
    charts.map(({ sha256, md5 }) => ({
      tableName,
      levelIndex,
      level: symbol + level,
      hash: sha256 ?? md5 ?? '',
    })),
  );
  while (rows.length > 0) {
    const batch = db.insertInto('tableCharts').values(rows.splice(0, BATCH_ROWS));
    await batch.onConflict((conflict) => conflict.doNothing()).execute();
  }
}

export async function removeTable(db: Db, name: string): Promise<void> {
  const { numDeletedRows } = await db
    .deleteFrom('tableCharts')
    .where('tableName', '=', name)
    .executeTakeFirst();
  if (!numDeletedRows) throw new Error(`The server has no table "${name}".`);
}

export function listTables(db: Db): Promise<{ name: string; charts: number }[]> {
  return db
    .selectFrom('tableCharts')
    .select(({ fn }) => ['tableName as name', fn.countAll<number>().as('charts')])
    .groupBy('tableName')
    .orderBy('tableName')
    .execute();
}
