import { openSync } from 'node:fs';
import { devNull } from 'node:os';

let descriptor: number | undefined;

/**
 * For a child's standard streams, in place of `'ignore'`. That opens the device between fork and
 * exec, which deadlocks under a preloaded library that takes a lock in `open`.
 */
export function nullDevice(): number {
  return (descriptor ??= openSync(devNull, 'r+'));
}
