import { mkdtempDisposable, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { errorCodeOf } from './text-file.ts';

/** A folder for work in hand. Those that a killed process has left beside it are removed. */
export async function scratchFolder(
  parent: string,
  prefix: string,
): ReturnType<typeof mkdtempDisposable> {
  await removeLeftScratch(parent, prefix);
  return mkdtempDisposable(join(parent, `${prefix}${process.pid}-`));
}

export function removeLeftScratch(parent: string, prefix: string): Promise<void> {
  return removeScratch(parent, prefix, (pid) => !isRunning(pid));
}

/** For a thread that was stopped in the middle of its work. */
export function removeOwnScratch(parent: string, prefix: string): Promise<void> {
  return removeScratch(parent, prefix, (pid) => pid === process.pid);
}

async function removeScratch(
  parent: string,
  prefix: string,
  isLeft: (pid: number) => boolean,
): Promise<void> {
  for (const name of await readdir(parent).catch(() => [])) {
    if (!name.startsWith(prefix) || !isLeft(Number(name.slice(prefix.length).split('-')[0])))
      continue;
    await rm(join(parent, name), { recursive: true, force: true }).catch(() => undefined);
  }
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return errorCodeOf(error) === 'EPERM';
  }
}
