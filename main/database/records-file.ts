// Opens records.db, the one file that nothing can rebuild.
import { existsSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { joined, listed, t, type UiText } from '../../app/ui-text.ts';
import { KEPT_LIBRARY_SCHEMA, TABLE_LINKS_SCHEMA } from '../library/library-schema.ts';
import { localMinute } from '../local-time.ts';
import {
  CARDS_SCHEMA,
  OUTBOX_SCHEMA,
  RANKED_RULES_SCHEMA,
  RECORDS_SCHEMA,
  SCORE_KINDS_SCHEMA,
} from '../records/records-schema.ts';
import { repairRecords } from '../records/repair.ts';
import { DamageError } from '../sqlite/failures.ts';
import { checkMigratable, DURABLE_WRITES, migrate } from '../sqlite/migrate.ts';
import { checkNotLost, rebuild, salvageInMemory, type Schema } from '../sqlite/rebuild.ts';
import {
  BUSY_TIMEOUT_MS,
  check,
  copyInto,
  hasBytes,
  memoryUri,
  openForReading,
  probeWrite,
  versionOf,
  type Check,
} from '../sqlite/sqlite-files.ts';

const MIGRATIONS: readonly string[] = [
  RECORDS_SCHEMA + KEPT_LIBRARY_SCHEMA,
  CARDS_SCHEMA + OUTBOX_SCHEMA,
  TABLE_LINKS_SCHEMA,
  SCORE_KINDS_SCHEMA,
  RANKED_RULES_SCHEMA,
];

const SCHEMA: Schema = {
  migrations: MIGRATIONS,
  jsonColumns: [
    'profiles.options',
    'difficulty_tables.levels',
    'difficulty_tables.courses',
    'outbox.json',
    'play_timings.tallies',
  ],
};

const MOST_KINDS_NAMED = 5;

export function migrateRecords(db: DatabaseSync): void {
  migrate(db, MIGRATIONS);
}

/** Throws unless this release may write to it. */
export function checkVersion(db: DatabaseSync): void {
  checkMigratable(db, MIGRATIONS);
}

/** Throws unless the file is sound and can be written. What it refuses, it leaves as it was. */
export function openRecords(path: string, depth: Check | null): DatabaseSync {
  checkNotLost(path);
  if (hasBytes(path)) {
    using reader = openForReading(path);
    checkVersion(reader);
    if (depth) check(reader, depth);
  }

  const db = new DatabaseSync(path, { timeout: BUSY_TIMEOUT_MS });
  try {
    db.exec(DURABLE_WRITES);
    migrateRecords(db);
    if (depth) checkJson(db);
    probeWrite(db, 'main');
    return db;
  } catch (error) {
    db.close();
    // Left there, it would pass for records that have been emptied.
    if (!hasBytes(path)) rmSync(path, { force: true });
    throw error;
  }
}

function checkJson(db: DatabaseSync): void {
  for (const [table = '', column = ''] of SCHEMA.jsonColumns.map((name) => name.split('.'))) {
    if (db.prepare(`SELECT 1 FROM ${table} WHERE NOT json_valid(${column})`).get())
      throw new DamageError(t`the file is damaged`);
  }
}

/** A copy of the file in memory, or as much as can be had if it is damaged. */
export function openRecordsInMemory(path: string): DatabaseSync {
  const uri = memoryUri();
  const db = new DatabaseSync(uri);
  const version = copyInto(uri, path) ? versionOf(db) : 0;
  if (version >= 1 && version <= MIGRATIONS.length) {
    migrateRecords(db);
    return db;
  }

  db.close();
  try {
    if (version > MIGRATIONS.length) return blankInMemory();
    const salvaged = salvageInMemory(path, SCHEMA);
    repairRecords(salvaged.db, salvaged.broken, Date.now());
    return salvaged.db;
  } catch {
    return blankInMemory();
  }
}

function blankInMemory(): DatabaseSync {
  const db = new DatabaseSync(memoryUri());
  migrateRecords(db);
  return db;
}

/** Gives what the operator is told. */
export function rebuildRecords(path: string, cause: UiText): UiText {
  return rebuild(path, {
    ...SCHEMA,
    report(db, broken, copy, asidePath) {
      const { certain, possible } = repairRecords(db, broken, Date.now());
      const since = copy && localMinute(copy.madeAtMs);
      const lost = listed(certain);
      const kinds = possible.length > MOST_KINDS_NAMED ? t`any record` : listed(possible);
      return joined(
        [
          t`records.db was rebuilt on ${localMinute(Date.now())}: ${cause}.`,
          !copy && t`There was no earlier copy.`,
          certain.length > 0 && (since ? t`Lost since ${since}: ${lost}.` : t`Lost: ${lost}.`),
          possible.length > 0 &&
            (since ? t`May be lost since ${since}: ${kinds}.` : t`May be lost: ${kinds}.`),
          certain.length + possible.length === 0 && t`Nothing was lost.`,
          existsSync(path) && t`The old file is set aside as ${basename(asidePath)}.`,
        ],
        ' ',
      );
    },
  });
}
