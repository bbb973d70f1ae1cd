// Opens records.db, the one file that nothing can rebuild.
import { existsSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { KEPT_LIBRARY_SCHEMA } from '../library/library-schema.ts';
import { CARDS_SCHEMA, OUTBOX_SCHEMA, RECORDS_SCHEMA } from '../records/records-schema.ts';
import { checkMigratable, DURABLE_WRITES, migrate } from '../sqlite/migrate.ts';
import {
  BUSY_TIMEOUT_MS,
  check,
  copyInto,
  filesOf,
  hasBytes,
  memoryUri,
  openForReading,
  probeWrite,
  versionOf,
  type Check,
} from '../sqlite/sqlite-files.ts';
import { transaction } from '../sqlite/transaction.ts';
import { renameSync } from '../storage/rename.ts';

const MIGRATIONS: readonly string[] = [
  RECORDS_SCHEMA + KEPT_LIBRARY_SCHEMA,
  CARDS_SCHEMA + OUTBOX_SCHEMA,
];

export function migrateRecords(db: DatabaseSync): void {
  migrate(db, MIGRATIONS);
}

/** Throws unless this release may write to it. */
export function checkVersion(db: DatabaseSync): void {
  checkMigratable(db, MIGRATIONS);
}

/** Throws unless the file is sound and can be written. What it refuses, it leaves as it was. */
export function openRecords(path: string, depth: Check | null): DatabaseSync {
  if (hasBytes(path)) {
    using reader = openForReading(path);
    checkVersion(reader);
    if (depth) check(reader, depth);
  }

  const db = new DatabaseSync(path, { timeout: BUSY_TIMEOUT_MS });
  try {
    db.exec(DURABLE_WRITES);
    migrateRecords(db);
    probeWrite(db, 'main');
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** A copy of the file in memory, or blank records if it cannot be read. */
export function openRecordsInMemory(path: string): DatabaseSync {
  const uri = memoryUri();
  let db = new DatabaseSync(uri);
  if (!copyInto(uri, path) || versionOf(db) > MIGRATIONS.length || versionOf(db) < 1) {
    db.close();
    db = new DatabaseSync(memoryUri());
  }
  migrateRecords(db);
  return db;
}

/** Gives the new path. */
export function setAside(path: string): string {
  for (let number = 1; ; number++) {
    const aside = path.replace(/\.db$/, `.damaged-${number}.db`);
    if (existsSync(aside)) continue;

    for (const file of filesOf(path).filter(existsSync)) {
      renameSync(file, aside + file.slice(path.length));
    }
    return aside;
  }
}

/** Copies into new records each table that can still be read whole. Gives how many there were. */
export function salvage(db: DatabaseSync, damagedPath: string): number {
  const tables = db
    .prepare(`SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%'`)
    .all();

  return tables.filter(({ name }) => {
    try {
      using damaged = openForReading(damagedPath);
      transaction(db, () => copyRows(damaged, db, String(name)));
      return true;
    } catch {
      return false;
    }
  }).length;
}

function copyRows(from: DatabaseSync, to: DatabaseSync, table: string): void {
  const select = from.prepare(`SELECT * FROM ${table}`);
  const marks = select.columns().map(() => '?');
  const insert = to.prepare(`INSERT INTO ${table} VALUES (${marks.join()})`);
  for (const row of select.iterate()) insert.run(...Object.values(row));
}
