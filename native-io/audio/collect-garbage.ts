import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/**
 * Pauses this thread for a full collection. Shared memory puts no pressure on V8's heap, so a thread
 * that allocates little would otherwise hold on to every song that it has ever played.
 */
export function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc()');
}
