// The checked copies that are kept of a database, in `copies/` beside it.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { backup } from 'node:sqlite';
import { copiesFolderOf } from '../storage/damage-reports.ts';
import { rename } from '../storage/rename.ts';
import { flushFolder } from '../storage/restore-swap.ts';
import { scratchFolder } from '../storage/scratch-folder.ts';
import { check, hasBytes, isEmpty, openForReading, openImmutable } from './sqlite-files.ts';

const KEPT_COPIES = 3;
const NUMBER = /-(\d+)\.db$/;

export interface Copy {
  readonly path: string;
  readonly madeAtMs: number;
}

/** Newest first. They go by number, since a cabinet's clock may be set back. */
function copiesOf(path: string): { path: string; number: number }[] {
  const folder = copiesFolderOf(path);
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.replace(NUMBER, '.db') === basename(path))
    .map((name) => ({ path: join(folder, name), number: Number(NUMBER.exec(name)?.[1]) }))
    .sort((a, b) => b.number - a.number);
}

export function hasCopies(path: string): boolean {
  return copiesOf(path).length > 0;
}

/** Ask before it is opened: a log is left by a run that was cut off, and so took no copy. */
export function lacksCopy(path: string): boolean {
  try {
    return hasBytes(`${path}-wal`) || (hasBytes(path) && !hasCopies(path));
  } catch {
    return true;
  }
}

export function newestGoodCopy(path: string): Copy | null {
  for (const copy of copiesOf(path)) {
    try {
      using db = openImmutable(copy.path);
      check(db, 'integrity');
      if (!isEmpty(db)) return { path: copy.path, madeAtMs: statSync(copy.path).mtimeMs };
    } catch {
      // It is damaged or cannot be read, and an older one may do.
    }
  }
  return null;
}

/** Others may write meanwhile. It rejects, and keeps the older copies, if the file is damaged. */
export async function takeCopy(path: string): Promise<void> {
  const stem = join(copiesFolderOf(path), basename(path, '.db'));
  await mkdir(dirname(stem), { recursive: true });
  await using scratch = await scratchFolder(dirname(stem), '.copying-');
  const partial = join(scratch.path, 'copy.db');

  {
    using source = openForReading(path);
    await backup(source, partial, { rate: 2 ** 30 });
    using copy = openImmutable(partial);
    check(copy, 'integrity');
  }
  const older = copiesOf(path);
  await rename(partial, `${stem}-${(older[0]?.number ?? 0) + 1}.db`);
  flushFolder(dirname(stem));
  for (const copy of older.slice(KEPT_COPIES - 1)) await rm(copy.path, { force: true });
}
