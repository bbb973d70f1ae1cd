// For the tests of files that released versions have written.
import { readFileSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';

export const KEPT = {
  text: readFileSync(new URL('../storage/fixtures/kept.bms', import.meta.url), 'utf8'),
  sha256: 'f4e11b3d63ce2acda2721f79bc1c27647cab06cf307dd160f1d9bd40f249337c',
  md5: '9171344129f94af44dd23d3b34f01766',
};
export const PLAYED_AT_MS = 1_774_872_000_000;
export const [CARD, PIN] = ['E004010000000001', '8090'];

export function writeDatabase(path: string, dump: URL, alter = (sql: string) => sql) {
  using db = new DatabaseSync(path);
  db.exec(`BEGIN; ${alter(readFileSync(dump, 'utf8'))} COMMIT`);
}

/** Every table with its columns, and every index. */
export function layoutOf(db: DatabaseSync, schema = 'main') {
  return db
    .prepare(
      `SELECT t.name AS owner, c.* FROM ${schema}.sqlite_schema t
       LEFT JOIN pragma_table_info(t.name, '${schema}') c ORDER BY 1, 2`,
    )
    .all();
}
