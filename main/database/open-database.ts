import { mkdirSync } from 'node:fs';
import type { DatabaseSync } from 'node:sqlite';
import { UiError } from '../../app/errors.ts';
import { t, type UiText } from '../../app/ui-text.ts';
import { dataPaths } from '../paths.ts';
import { sortByRules } from '../records/sort-by-rules.ts';
import { causeOf, isDamage, isMissing } from '../sqlite/failures.ts';
import { isOpenElsewhere, type Check } from '../sqlite/sqlite-files.ts';
import { settleRestore } from '../storage/restore-swap.ts';
import { attachIndex, attachIndexInMemory } from './index-file.ts';
import { openRecords, openRecordsInMemory, rebuildRecords } from './records-file.ts';
import { ruleSourcesIn } from './rule-sources.ts';

export interface OpenDatabase {
  /** records.db is its `main`, and library.db its `library`. */
  readonly db: DatabaseSync;
  /** Why it is only a copy in memory, or null if the records are the file. */
  readonly cause: UiText | null;
  readonly notices: readonly UiText[];
  readonly damageReports: readonly UiText[];
}

export interface OpenOptions {
  /** A write has just failed for this cause, so the records are not to be opened for writing. */
  readonly knownCause?: UiText;
  /** The same of the index alone. */
  readonly knownIndexCause?: UiText;
  /** SQLite has met damage, so both files get the slow check. */
  readonly isSuspect?: boolean;
}

/** Gives a working database, whatever the state of the disk and the files. */
export function openDatabase(dataFolder: string, options: OpenOptions = {}): OpenDatabase {
  const paths = dataPaths(dataFolder);
  const { knownCause, isSuspect = false } = options;
  const notices: UiText[] = [];
  const damageReports: UiText[] = [];

  function inMemory(cause: UiText): OpenDatabase {
    const copy = openRecordsInMemory(paths.records);
    sortByRules(copy, ruleSourcesIn(paths));
    attachIndexInMemory(copy, paths.library);
    return { db: copy, cause, notices, damageReports };
  }
  if (knownCause !== undefined) return inMemory(knownCause);

  let db: DatabaseSync | undefined;
  try {
    prepareFolder(dataFolder);
    db = openOrReplaceRecords(dataFolder, isSuspect ? 'integrity' : 'quick', damageReports);
    sortByRules(db, ruleSourcesIn(paths));
  } catch (error) {
    db?.close();
    return inMemory(causeOf(error));
  }

  let indexCause = options.knownIndexCause;
  try {
    if (indexCause === undefined) attachIndex(db, paths.library, isSuspect);
  } catch (error) {
    indexCause = causeOf(error);
  }
  if (indexCause !== undefined) {
    attachIndexInMemory(db, paths.library);
    notices.push(t`library.db cannot be saved: ${indexCause}.`);
  }
  return { db, cause: null, notices, damageReports };
}

export function prepareFolder(dataFolder: string): void {
  try {
    mkdirSync(dataFolder, { recursive: true });
  } catch (error) {
    // Node gives this code for a read-only disk too.
    throw isMissing(error) ? new UiError(t`the disk is read-only or gone`) : error;
  }
  settleRestore(dataFolder);
}

function openOrReplaceRecords(dataFolder: string, depth: Check, reports: UiText[]): DatabaseSync {
  const { records: path, library } = dataPaths(dataFolder);
  try {
    return openRecords(path, depth);
  } catch (error) {
    // Another process would go on writing to the file that is set aside. The index is asked, as
    // SQLite changes a damaged file that it locks.
    if (!isDamage(error) || isOpenElsewhere(library)) throw error;

    reports.push(rebuildRecords(path, causeOf(error)));
    return openRecords(path, null);
  }
}
