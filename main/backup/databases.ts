// The databases that a backup carries.
import type { DatabaseSync } from 'node:sqlite';
import { checkVersion } from '../database/records-file.ts';
import { SQLITE_MIGRATIONS } from '../server/store/sqlite-migrations.ts';
import { checkMigratable } from '../sqlite/migrate.ts';
import { check, isEmpty, openImmutable } from '../sqlite/sqlite-files.ts';
import { RECORDS_NAME, SCORES_NAME, type BackupSummary } from '../storage/backup-contents.ts';

export type RowCounts = Pick<BackupSummary, 'profiles' | 'plays' | 'serverScores'>;

export interface CarriedDatabase {
  readonly name: string;
  checkVersion(db: DatabaseSync): void;
  count(db: DatabaseSync): Partial<RowCounts>;
}

export const DATABASES: readonly CarriedDatabase[] = [
  {
    name: RECORDS_NAME,
    checkVersion,
    count: (db) => ({ profiles: rowsIn(db, 'profiles'), plays: rowsIn(db, 'plays') }),
  },
  {
    name: SCORES_NAME,
    checkVersion: (db) => checkMigratable(db, SQLITE_MIGRATIONS),
    count: (db) => ({ serverScores: rowsIn(db, 'scores') }),
  },
];

/** Throws unless this release can use the snapshot. */
export function inspect(database: CarriedDatabase, snapshot: string): Partial<RowCounts> {
  using db = openImmutable(snapshot);
  database.checkVersion(db);
  check(db, 'integrity');
  return database.count(db);
}

function rowsIn(db: DatabaseSync, table: string): number {
  return isEmpty(db)
    ? 0
    : Number(db.prepare(`SELECT count(*) AS count FROM ${table}`).get()?.['count']);
}
