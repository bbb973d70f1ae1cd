// What records.db and library.db have in common as files.
import { randomUUID } from 'node:crypto';
import { accessSync, constants, statSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { pathToFileURL } from 'node:url';
import { t } from '../../app/ui-text.ts';
import { DamageError, isBusy, isDamage } from './failures.ts';

/** How long to wait for another process, such as `vblank scan` beside a cabinet. */
export const BUSY_TIMEOUT_MS = 1000;

type Schema = 'main' | 'library';

/** A database and what SQLite keeps beside it, the database last. */
export function filesOf(path: string): string[] {
  return [`${path}-shm`, `${path}-wal`, `${path}-journal`, path];
}

export function hasBytes(path: string): boolean {
  return (statSync(path, { throwIfNoEntry: false })?.size ?? 0) > 0;
}

export function takesFiles(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

export function versionOf(db: DatabaseSync, schema: Schema = 'main'): number {
  return Number(db.prepare(`PRAGMA ${schema}.user_version`).get()?.['user_version']);
}

export function isEmpty(db: DatabaseSync, schema: Schema = 'main'): boolean {
  return db.prepare(`SELECT 1 FROM ${schema}.sqlite_schema`).get() === undefined;
}

/** Both read the whole file, and `integrity` also compares each index with its table. */
export type Check = 'quick' | 'integrity';

export function check(db: DatabaseSync, depth: Check, schema: Schema = 'main'): void {
  const [verdict] = Object.values(db.prepare(`PRAGMA ${schema}.${depth}_check(1)`).get() ?? {});
  if (verdict !== 'ok') throw new DamageError(t`the file is damaged`);
}

/** Throws if the disk takes no write, which opening alone does not show. */
export function probeWrite(db: DatabaseSync, schema: Schema): void {
  try {
    db.exec(`PRAGMA ${schema}.user_version = ${versionOf(db, schema)}`);
  } catch (error) {
    if (!isBusy(error)) throw error;
  }
}

/** SQLite takes no host in a URI, so that of a Windows share has to be part of the path. */
export function uriOf({ host, pathname }: URL): string {
  return `file://${host && `//${host}`}${pathname}`;
}

/** Takes no lock, makes no file beside it, and does not see what is still in a write-ahead log. */
export function openImmutable(path: string): DatabaseSync {
  return new DatabaseSync(`${uriOf(pathToFileURL(path))}?immutable=1`, { readOnly: true });
}

/** Reads a database, also on a disk where SQLite cannot make its own files beside it. */
export function openForReading(path: string): DatabaseSync {
  const db = new DatabaseSync(path, { readOnly: true, timeout: BUSY_TIMEOUT_MS });
  try {
    versionOf(db);
    return db;
  } catch (error) {
    db.close();
    if (isDamage(error) || isBusy(error) || hasBytes(`${path}-wal`)) throw error;
    return openImmutable(path);
  }
}

/** Names a new database in memory, which lasts while any connection has it open. */
export function memoryUri(): string {
  return `file:/${randomUUID()}?vfs=memdb`;
}

/** Fills an empty database with as much of a file as can be had. Gives whether there was any. */
export function copyInto(uri: string, path: string): boolean {
  return [openForReading, openImmutable].some((open) => {
    try {
      using db = open(path);
      db.prepare('VACUUM INTO ?').run(uri);
      return true;
    } catch {
      return false;
    }
  });
}

/** An open connection keeps a shared lock on its file, and the system drops it on a crash. */
export function isOpenElsewhere(path: string): boolean {
  try {
    if (!hasBytes(path)) return false;
    using db = new DatabaseSync(path);
    db.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK');
    return false;
  } catch (error) {
    return isBusy(error);
  }
}
