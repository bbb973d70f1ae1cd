// What a backup carries, by the names that it has both in the data folder and in the zip.
import { UiError } from '../../app/errors.ts';
import { t } from '../../app/ui-text.ts';

export const RECORDS_NAME = 'records.db';
export const SCORES_NAME = 'scores.db';
export const DATABASE_NAMES = [RECORDS_NAME, SCORES_NAME];
export const CARRIED_FILES = ['settings.json', 'mappings.json', 'lists.json'];
export const CARRIED_FOLDERS = ['mappings', 'replays', 'skins', 'songs'];

/** Begins the name of the folder beside a backup in which that is made. */
export const BACKUP_SCRATCH = '.vblank-backup-';

export const MOST_FILES = 200_000;
const MOST_BYTES = 256 * 2 ** 30;
const MOST_RECORDS_BYTES = 4 * 2 ** 30;

export interface BackupSummary {
  readonly madeAtMs: number;
  /** The version of Vblank that made it. */
  readonly release: string;
  readonly profiles: number;
  readonly plays: number;
  readonly replays: number;
  readonly songFiles: number;
  /** Null if it has no score server's data. */
  readonly serverScores: number | null;
  /** Once unpacked. */
  readonly bytes: number;
}

/** False also for every name that would lead out of its folder, on any system. */
export function isCarried(name: string): boolean {
  const [top = '', ...rest] = name.split('/');
  if (rest.length === 0) return DATABASE_NAMES.includes(top) || CARRIED_FILES.includes(top);
  return CARRIED_FOLDERS.includes(top) && rest.every((part) => !/^\.{0,2}$|[\\\0]/.test(part));
}

export function checkLimits(files: readonly { name: string; bytes: number }[]): void {
  if (files.length > MOST_FILES) throw new UiError(t`a backup holds at most ${MOST_FILES} files`);
  if (totalBytes(files) > MOST_BYTES) {
    throw new UiError(t`a backup holds at most ${MOST_BYTES / 2 ** 30} GiB`);
  }
  if (files.some(({ name, bytes }) => name === RECORDS_NAME && bytes > MOST_RECORDS_BYTES)) {
    throw new UiError(t`a backup holds at most ${MOST_RECORDS_BYTES / 2 ** 30} GiB of records`);
  }
}

export function totalBytes(files: readonly { bytes: number }[]): number {
  return files.reduce((sum, { bytes }) => sum + bytes, 0);
}
