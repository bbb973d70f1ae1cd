// What records.db and library.db have in common as files.
import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { pathToFileURL } from 'node:url';
import { DamageError, isBusy, isDamage, isStorageFailure } from './failures.ts';

/** How long to wait for another process, such as `vblank scan` beside a cabinet. */
export const BUSY_TIMEOUT_MS = 1500;

type Schema = 'main' | 'library';

/** A database and what SQLite keeps beside it, the database last. */
export function filesOf(path: string): string[] {
  return [`${path}-shm`, `${path}-wal`, `${path}-journal`, path];
}

export function hasBytes(path: string): boolean {
  return (statSync(path, { throwIfNoEntry: false })?.size ?? 0) > 0;
}

export function versionOf(db: DatabaseSync, schema: Schema = 'main'): number {
  return Number(db.prepare(`PRAGMA ${schema}.user_version`).get()?.['user_version']);
}

export function isEmpty(db: DatabaseSync, schema: Schema = 'main'): boolean {
  return db.prepare(`SELECT 1 FROM ${schema}.sqlite_schema`).get() === undefined;
}

/** Reads the whole file. The `integrity_check` also compares each index with its table. */
export function check(db: DatabaseSync, pragma: `${Schema}.${'quick' | 'integrity'}_check`): void {
  const [verdict] = Object.values(db.prepare(`PRAGMA ${pragma}(1)`).get() ?? {});
  if (verdict !== 'ok') throw new DamageError('the file is damaged');
}

/** Throws if the disk takes no write, which opening alone does not show. */
export function probeWrite(db: DatabaseSync, schema: Schema): void {
  try {
    db.exec(`PRAGMA ${schema}.user_version = ${versionOf(db, schema)}`);
  } catch (error) {
    if (!isBusy(error)) throw error;
  }
}

/** Takes no lock, makes no file beside it, and does not see what is still in a write-ahead log. */
export function openImmutable(path: string): DatabaseSync {
  return new DatabaseSync(`${pathToFileURL(path).href}?immutable=1`, { readOnly: true });
}

/** Reads a database, also on a disk where SQLite cannot make its own files beside it. */
export function reading<Result>(path: string, read: (db: DatabaseSync) => Result): Result {
  try {
    using db = new DatabaseSync(path, { readOnly: true, timeout: BUSY_TIMEOUT_MS });
    return read(db);
  } catch (error) {
    if (isDamage(error) || !isStorageFailure(error)) throw error;
  }
  using db = openImmutable(path);
  return read(db);
}

/** Names a new database in memory, which lasts while any connection has it open. */
export function memoryUri(): string {
  return `file:/${randomUUID()}?vfs=memdb`;
}

/** Fills an empty database with a copy of a file. Gives whether the file could be read. */
export function copyInto(uri: string, path: string): boolean {
  try {
    reading(path, (db) => db.prepare('VACUUM INTO ?').run(uri));
    return true;
  } catch {
    return false;
  }
}
