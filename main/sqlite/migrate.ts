import type { DatabaseSync } from 'node:sqlite';
import { UiError } from '../../app/errors.ts';
import { t } from '../../app/ui-text.ts';
import { DamageError } from './failures.ts';
import { isEmpty, versionOf } from './sqlite-files.ts';
import { transaction } from './transaction.ts';

/** Without fullfsync, macOS leaves a commit in the drive's cache. */
export const DURABLE_WRITES =
  'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON';

/** Throws unless these migrations know the file, or it is blank. */
export function checkMigratable(db: DatabaseSync, migrations: readonly string[]): void {
  const version = versionOf(db);
  if (version > migrations.length) throw new UiError(t`it is from a newer Vblank`);
  if (version < 1 && !isEmpty(db)) throw new DamageError(t`it is another program's database`);
}

/** Each takes a file from the version that is its index to the next. A released one never changes. */
export function migrate(db: DatabaseSync, migrations: readonly string[]): void {
  if (versionOf(db) === migrations.length) return;

  transaction(db, () => {
    // Another process may have been first to the lock.
    for (const migration of migrations.slice(versionOf(db))) db.exec(migration);
    db.exec(`PRAGMA user_version = ${migrations.length}`);
  });
}
