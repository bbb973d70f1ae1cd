// Fills a blank database with each row that a damaged file still has, and the rest from a copy.
import type { DatabaseSync } from 'node:sqlite';
import type { PageFile } from './page-file.ts';
import { transaction } from './transaction.ts';
import { readTreePage, type StoredRow, type Value } from './tree-page.ts';

interface Column {
  readonly name: string;
  readonly type: string;
  readonly notnull: number;
  /** Its place in the primary key, from 1. */
  readonly pk: number;
  readonly isJson?: boolean;
}

export interface Layout {
  /** Each as `table.column`. SQLite does not notice damage within a long value. */
  readonly jsonColumns: readonly string[];
  /** Where each table most likely starts, in case the file's own list of them is lost. */
  readonly rootPages: ReadonlyMap<string, number>;
}

/** How the rows of a table or an index look on a page. */
interface Shape {
  /** Null for an index. */
  readonly table: string | null;
  readonly hasRowid: boolean;
  readonly columns: readonly Column[];
}

interface Found {
  readonly sound: StoredRow[];
  /** From a damaged page, or one that no tree leads to. The copy's word counts for more. */
  readonly doubtful: StoredRow[];
  isWhole: boolean;
}

/** Gives the tables that were not whole. One that was takes nothing from the copy, or deleted rows would return. */
export function salvageRows(
  db: DatabaseSync,
  damaged: PageFile,
  copy: DatabaseSync,
  layout: Layout,
): Set<string> {
  const shapes = shapesOf(db, layout.jsonColumns);
  const visited = damaged.freePages();
  const schema = readTree(damaged, 1, visited);
  const trees = new Map(
    [...schema.sound, ...schema.doubtful].map(({ values: [, name, , root] }) => [
      name,
      readTree(damaged, Number(root), visited),
    ]),
  );
  for (const shape of shapes) {
    if (shape.table === null || trees.has(shape.table)) continue;
    const seen = new Set(visited);
    const tree = readTree(damaged, layout.rootPages.get(shape.table) ?? 0, seen);
    if (!tree.sound.every((row) => fits(row, shape))) continue;
    trees.set(shape.table, tree);
    for (const number of seen) visited.add(number);
  }
  const strays = strayRows(damaged, visited, shapes);

  const broken = new Set<string>();
  // A table may be filled before the one that it refers to.
  db.exec('PRAGMA foreign_keys = OFF');
  transaction(db, () => {
    for (const shape of shapes) {
      if (shape.table === null) continue;
      const { sound = [], doubtful = [], isWhole = false } = trees.get(shape.table) ?? {};
      const insert = inserterOf(db, shape);
      const fitting = sound.filter((row) => fits(row, shape));
      fitting.forEach(insert);
      if (isWhole && fitting.length === sound.length) continue;

      broken.add(shape.table);
      for (const row of rowsOf(copy, shape)) if (hasGoodJson(row, shape)) insert(row);
      [...doubtful, ...(strays.get(shape) ?? [])].filter((row) => fits(row, shape)).forEach(insert);
    }
    for (const { table, parent, fkid } of db
      .prepare('SELECT DISTINCT "table", parent, fkid FROM pragma_foreign_key_check')
      .all())
      dropOrphans(db, String(table), String(parent), Number(fkid));
  });
  db.exec('PRAGMA foreign_keys = ON');
  return broken;
}

export function rootPagesOf(db: DatabaseSync): Map<string, number> {
  const rows = db.prepare('SELECT name, rootpage FROM sqlite_schema').all();
  return new Map(rows.map(({ name, rootpage }) => [String(name), Number(rootpage)]));
}

function readTree(file: PageFile, root: number, visited: Set<number>): Found {
  const found: Found = { sound: [], doubtful: [], isWhole: true };
  const waiting = [root];

  for (const number of waiting) {
    const {
      rows = [],
      children = [],
      isWhole = false,
    } = visited.has(number) ? {} : readTreePage(file, number);
    visited.add(number);
    waiting.push(...children);
    (isWhole ? found.sound : found.doubtful).push(...rows);
    found.isWhole &&= isWhole;
  }
  return found;
}

/** The rows of pages whose way from the root is lost, wherever only one table could have them. */
function strayRows(
  file: PageFile,
  visited: Set<number>,
  shapes: readonly Shape[],
): Map<Shape, StoredRow[]> {
  const strays = new Map(shapes.map((shape): [Shape, StoredRow[]] => [shape, []]));
  for (const number of file.numbers) {
    if (visited.has(number)) continue;
    const { rows } = readTreePage(file, number);
    const [owner, rival] = shapes.filter((shape) => rows.every((row) => fits(row, shape)));
    if (owner && !rival) strays.get(owner)?.push(...rows);
  }
  return strays;
}

function shapesOf(db: DatabaseSync, jsonColumns: readonly string[]): Shape[] {
  const all = <Row>(sql: string, ...values: string[]): Row[] =>
    db.prepare(sql).all(...values) as Row[];
  const tables = all<{ name: string; wr: number }>(
    `SELECT name, wr FROM pragma_table_list WHERE schema = 'main' AND name NOT LIKE 'sqlite_%'`,
  );

  return tables.flatMap(({ name: table, wr: isWithoutRowid }) => {
    const columns = all<Column>('SELECT * FROM pragma_table_info(?)', table).map((column) => ({
      ...column,
      isJson: jsonColumns.includes(`${table}.${column.name}`),
    }));
    const columnsOf = (index: string): Column[] =>
      all<{ cid: number }>('SELECT cid FROM pragma_index_xinfo(?)', index).map(
        ({ cid }) => columns[cid] ?? { name: 'rowid', type: 'INTEGER', notnull: 1, pk: 0 },
      );
    // The primary key of a table WITHOUT ROWID is that table itself.
    const indexes = all<{ name: string; origin: string }>(
      'SELECT * FROM pragma_index_list(?)',
      table,
    ).map(({ name, origin }): Shape => ({
      table: isWithoutRowid && origin === 'pk' ? table : null,
      hasRowid: false,
      columns: columnsOf(name),
    }));
    return isWithoutRowid ? indexes : [{ table, hasRowid: true, columns }, ...indexes];
  });
}

function isRowid({ pk, type }: Column, { hasRowid }: Shape): boolean {
  return hasRowid && pk === 1 && type === 'INTEGER';
}

function hasGoodJson({ values }: StoredRow, { columns }: Shape): boolean {
  try {
    for (const [index, { isJson }] of columns.entries())
      if (isJson) JSON.parse(String(values[index]));
    return true;
  } catch {
    return false;
  }
}

function fits(row: StoredRow, shape: Shape): boolean {
  const { rowid, values } = row;
  if ((rowid !== null) !== shape.hasRowid || values.length !== shape.columns.length) return false;
  if (!hasGoodJson(row, shape)) return false;
  return shape.columns.every((column, index) => {
    const value = values[index];
    if (isRowid(column, shape)) return value === null;
    if (value === null) return !column.notnull && !column.pk;
    if (column.type === 'INTEGER') return Number.isSafeInteger(value);
    return typeof value === ({ TEXT: 'string', REAL: 'number' }[column.type] ?? 'object');
  });
}

function inserterOf(db: DatabaseSync, shape: Shape): (row: StoredRow) => void {
  const names = shape.columns.map(({ name }) => name);
  const insert = db.prepare(
    `INSERT OR IGNORE INTO ${shape.table ?? ''} (${names.join()}) VALUES (${names.map(() => '?').join()})`,
  );
  const rowidAt = shape.columns.findIndex((column) => isRowid(column, shape));
  return ({ rowid, values }) =>
    void insert.run(...(rowidAt < 0 || rowid === null ? values : values.with(rowidAt, rowid)));
}

function* rowsOf(db: DatabaseSync, { table, columns }: Shape): Generator<StoredRow> {
  const select = db.prepare(`SELECT ${columns.map(({ name }) => name).join()} FROM ${table ?? ''}`);
  for (const row of select.iterate()) yield { rowid: null, values: Object.values(row) as Value[] };
}

function dropOrphans(db: DatabaseSync, table: string, parent: string, keyId: number): void {
  const key = db
    .prepare('SELECT "from", "to" FROM pragma_foreign_key_list(?) WHERE id = ?')
    .get(table, keyId);
  db.exec(
    `DELETE FROM ${table} WHERE ${String(key?.['from'])} NOT IN (SELECT ${String(key?.['to'] ?? 'rowid')} FROM ${parent})`,
  );
}
