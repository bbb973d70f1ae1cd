import { setPriority } from 'node:os';

/** Lowers the calling thread to one of `os.constants.priority`. */
export function lowerPriority(priority: number): void {
  // Only Linux keeps a priority for each thread. Elsewhere this would slow the whole cabinet.
  if (process.platform !== 'linux') return;
  try {
    setPriority(priority);
  } catch {
    // It is lower than that already.
  }
}
