import type { TableSummary } from '../../../app/model/library/status.ts';
import { IS_SHOWN } from '../index/hidden-charts.ts';
import type { Statements } from '../index/statements.ts';
import type { LoadedTable } from './load-table.ts';
import type { Table, TableCourse } from './parse-table.ts';

/** A condition on `table_charts AS t`. */
export const IS_MISSING = `
  NOT EXISTS (SELECT 1 FROM library.charts c WHERE c.md5 = t.md5 AND ${IS_SHOWN}) AND
  NOT EXISTS (SELECT 1 FROM library.charts c WHERE c.sha256 = t.sha256 AND ${IS_SHOWN})`;

export interface StoredTable extends Omit<Table, 'levels'> {
  readonly id: number;
  readonly source: string;
  readonly levels: readonly string[];
}

type TableRow = Omit<StoredTable, 'levels' | 'courses'> & Record<'levels' | 'courses', string>;

/** In the order in which they were added. */
export function storedTables(sql: Statements): StoredTable[] {
  return sql
    .rows<TableRow>(
      'SELECT id, source, name, symbol, levels, courses FROM difficulty_tables ORDER BY id',
    )
    .map((row) => ({
      ...row,
      levels: JSON.parse(row.levels) as string[],
      courses: JSON.parse(row.courses) as TableCourse[],
    }));
}

export function summarizeTables(sql: Statements): TableSummary[] {
  return sql
    .rows<Omit<TableSummary, 'levels'> & { levels: string }>(
      `SELECT id, name, source, symbol, levels,
         (SELECT count(*) FROM table_charts WHERE table_id = d.id) AS chartCount,
         (SELECT count(*) FROM table_charts t WHERE table_id = d.id AND ${IS_MISSING}) AS missingCount
       FROM difficulty_tables d ORDER BY id`,
    )
    .map((row) => ({ ...row, levels: JSON.parse(row.levels) as string[] }));
}

/** Replaces any table from the same source, which keeps its id. */
export function saveTable(sql: Statements, source: string, table: LoadedTable): number {
  return sql.transaction(() => {
    const id = sql.number(
      `INSERT INTO difficulty_tables VALUES (NULL, ?, ?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET name = excluded.name, symbol = excluded.symbol,
         levels = excluded.levels, courses = excluded.courses
       RETURNING id`,
      ...[source, table.name, table.symbol],
      JSON.stringify([...table.levels.keys()]),
      JSON.stringify(table.courses),
    );

    sql.run('DELETE FROM table_charts WHERE table_id = ?', id);
    sql.run('DELETE FROM table_links WHERE table_id = ?', id);
    for (const [level, charts] of table.levels) {
      for (const [position, { md5, sha256, title, artist, ...links }] of charts.entries()) {
        sql.run(
          'INSERT INTO table_charts VALUES (?, ?, ?, ?, ?, ?, ?)',
          ...[id, level, position, md5, sha256, title, artist],
        );
        sql.run(
          'INSERT OR IGNORE INTO table_links VALUES (?, ?, ?, ?, ?, ?)',
          ...[id, md5 ?? sha256, links.songUrl, links.chartUrl],
          ...[JSON.stringify(links.parentMd5s), Number(table.mayBeLocal)],
        );
      }
    }
    return id;
  });
}

export function deleteTable(sql: Statements, id: number): void {
  sql.run('DELETE FROM difficulty_tables WHERE id = ?', id);
}
