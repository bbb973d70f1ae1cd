// What SQLite's and the system's error codes mean for stored data.
import { textOf, UiError } from '../../app/errors.ts';
import { t, type UiText } from '../../app/ui-text.ts';

const BUSY = 5;
const CORRUPT = 11;
const NOT_A_DATABASE = 26;

const FULL_TEXT = t`the disk is full`;
const READ_ONLY_TEXT = t`the disk or the file is read-only`;
const LOCKED_TEXT = t`another program has locked the file`;
const FAULT_TEXT = t`the disk is full or failing`;

const STORAGE_CAUSES = new Map<number | string, UiText>([
  [3, t`permission is denied`],
  [BUSY, LOCKED_TEXT],
  [7, t`there is not enough memory`],
  [8, READ_ONLY_TEXT],
  [10, FAULT_TEXT],
  [CORRUPT, t`the file is damaged`],
  [13, FULL_TEXT],
  [14, t`the disk is read-only, full or gone`],
  [15, t`the file cannot be locked`],
  [NOT_A_DATABASE, t`the file is not a database`],
  ['EACCES', t`permission is denied`],
  ['EPERM', t`permission is denied`],
  // Windows neither renames nor removes a file that is open.
  ['EBUSY', LOCKED_TEXT],
  ['EDQUOT', FULL_TEXT],
  ['ENOSPC', FULL_TEXT],
  ['EROFS', READ_ONLY_TEXT],
  ['EIO', FAULT_TEXT],
]);

/** Of a file that SQLite can open, and that is still not as it should be. */
export class DamageError extends UiError {}

function codeOf(error: unknown): number | string {
  const { errcode, code = '' } = (error ?? {}) as { errcode?: number; code?: string };
  // The high bits only refine the cause.
  return errcode === undefined ? code : errcode & 0xff;
}

export function isSqliteError(error: unknown): boolean {
  return typeof codeOf(error) === 'number';
}

export function isSystemError(error: unknown): boolean {
  return error instanceof Error && 'syscall' in error;
}

export function isMissing(error: unknown): boolean {
  return codeOf(error) === 'ENOENT';
}

export function isBusy(error: unknown): boolean {
  return codeOf(error) === BUSY;
}

export function isNotDatabase(error: unknown): boolean {
  return codeOf(error) === NOT_A_DATABASE;
}

export function isDamage(error: unknown): boolean {
  return error instanceof DamageError || codeOf(error) === CORRUPT || isNotDatabase(error);
}

/** False if the fault is in what was to be written, so that trying again is of no use. */
export function isStorageFailure(error: unknown): boolean {
  return error instanceof DamageError || STORAGE_CAUSES.has(codeOf(error));
}

export function causeOf(error: unknown): UiText {
  return STORAGE_CAUSES.get(codeOf(error)) ?? textOf(error);
}

class FileFailure extends UiError {}

/** An error whose message is `PATH: cause`. One that names its file already stays as it is. */
export function failureAt(path: string, error: unknown): Error {
  if (error instanceof FileFailure) return error;

  const cause = isMissing(error) ? t`there is no such file or folder` : causeOf(error);
  return new FileFailure(t`${path}: ${cause}`, { cause: error });
}
