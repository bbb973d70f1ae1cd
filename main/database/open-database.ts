import { mkdirSync } from 'node:fs';
import { basename } from 'node:path';
import type { DatabaseSync } from 'node:sqlite';
import { dataPaths } from '../paths.ts';
import { causeOf, isDamage } from './failures.ts';
import { attachIndex, attachIndexInMemory } from './index-file.ts';
import { openRecords, openRecordsInMemory, salvage, setAside } from './records-file.ts';

export interface OpenDatabase {
  /** records.db is its `main`, and library.db its `library`. */
  readonly db: DatabaseSync;
  /** Why the records are only a copy in memory, or null if they are the file. */
  readonly cause: string | null;
  readonly notices: readonly string[];
}

interface OpenOptions {
  /** A write has just failed for this cause, so the records are not to be opened for writing. */
  readonly knownCause?: string;
  readonly isIndexSuspect?: boolean;
}

/** Gives a working database, whatever the state of the disk and the files. */
export function openDatabase(dataFolder: string, options: OpenOptions = {}): OpenDatabase {
  const paths = dataPaths(dataFolder);
  const notices: string[] = [];
  let cause = options.knownCause ?? null;
  let db: DatabaseSync | undefined;

  try {
    mkdirSync(dataFolder, { recursive: true });
    if (cause === null) db = openOrReplaceRecords(paths.records, notices);
  } catch (error) {
    cause ??= causeOf(error);
  }
  db ??= openRecordsInMemory(paths.records);

  try {
    attachIndex(db, paths.library, options.isIndexSuspect ?? false);
  } catch (error) {
    attachIndexInMemory(db, paths.library);
    if (cause === null) notices.push(`library.db cannot be saved: ${causeOf(error)}.`);
  }
  return { db, cause, notices };
}

function openOrReplaceRecords(path: string, notices: string[]): DatabaseSync {
  try {
    return openRecords(path);
  } catch (error) {
    if (!isDamage(error)) throw error;

    const aside = setAside(path);
    notices.push(`records.db: ${causeOf(error)}. It is set aside as ${basename(aside)}.`);
    const db = openRecords(path);
    if (salvage(db, aside) > 0) notices.push('What could be read of the records is kept.');
    return db;
  }
}
