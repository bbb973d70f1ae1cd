// What becomes of a call when the disk or a file fails.
import { causeOf, isBusy, isDamage, isSqliteError, isStorageFailure } from '../sqlite/failures.ts';
import type { Call } from './messages.ts';
import type { OpenOptions } from './open-database.ts';

/** They change records.db and have no backlog, so in a copy they would be lost unnoticed. */
export const NEED_THE_FILE = new Set<Call['method']>([
  'importScores',
  'addSongs',
  'removeSource',
  'addTable',
  'removeTable',
]);

/** How to open the files again so that a call that has failed may succeed. */
export function remedyFor({ method }: Call, error: unknown): OpenOptions | null {
  if (isDamage(error)) return { isSuspect: true };

  // A disk may have room for the records and none for the index, and there must be songs to play.
  const lacksRoom = isSqliteError(error) && isStorageFailure(error) && !isBusy(error);
  return method === 'scan' && lacksRoom ? { knownIndexCause: causeOf(error) } : null;
}
