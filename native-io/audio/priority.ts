import { constants, setPriority } from 'node:os';

/**
 * On Linux this raises the calling thread and whatever it goes on to start; elsewhere, the process.
 */
export function raisePriority(): void {
  try {
    setPriority(constants.priority.PRIORITY_HIGH);
  } catch {
    // Most accounts may not, and sound plays all the same.
  }
}
