// Attaches library.db, a cache that a scan can fill again.
import { rmSync } from 'node:fs';
import type { DatabaseSync } from 'node:sqlite';
import { t } from '../../app/ui-text.ts';
import { INDEX_SCHEMA, INDEX_VERSION } from '../library/library-schema.ts';
import { DamageError, isDamage } from '../sqlite/failures.ts';
import {
  check,
  copyInto,
  filesOf,
  isEmpty,
  memoryUri,
  probeWrite,
  versionOf,
} from '../sqlite/sqlite-files.ts';
import { transaction } from '../sqlite/transaction.ts';

/** Reading a large index whole would slow every start, so that waits until it `isSuspect`. */
export function attachIndex(db: DatabaseSync, path: string, isSuspect: boolean): void {
  const attachFile = (): void =>
    attach(db, path, () => {
      if (isSuspect) check(db, 'integrity', 'library');
      db.exec('PRAGMA library.journal_mode = WAL; PRAGMA library.synchronous = NORMAL');
      createTables(db);
      probeWrite(db, 'library');
    });

  try {
    attachFile();
  } catch (error) {
    if (!isDamage(error)) throw error;
    for (const file of filesOf(path)) rmSync(file, { force: true });
    attachFile();
  }
}

/** A copy of the file in memory, or a blank index if it is of no use. */
export function attachIndexInMemory(db: DatabaseSync, path: string): void {
  const uri = memoryUri();
  try {
    attach(db, uri, () => {
      if (!copyInto(uri, path)) throw new DamageError(t`the file cannot be read`);
      createTables(db);
    });
  } catch {
    attach(db, memoryUri(), () => createTables(db));
  }
}

function attach(db: DatabaseSync, location: string, setUp: () => void): void {
  db.prepare('ATTACH ? AS library').run(location);
  try {
    setUp();
  } catch (error) {
    db.exec('DETACH library');
    throw error;
  }
}

function createTables(db: DatabaseSync): void {
  if (isEmpty(db, 'library')) {
    transaction(db, () => {
      // Another process may have been first to the lock.
      if (!isEmpty(db, 'library')) return;
      db.exec(INDEX_SCHEMA);
      db.exec(`PRAGMA library.user_version = ${INDEX_VERSION}`);
    });
  }
  if (versionOf(db, 'library') !== INDEX_VERSION)
    throw new DamageError(t`it is of another version`);
}
