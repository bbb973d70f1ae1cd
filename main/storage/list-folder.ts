import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Listing } from '../../app/model/machine.ts';
import { byName } from './name-order.ts';

const DRIVES = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ', (letter) => `${letter}:\\`);

/** The way up, then the folders, then the files that have one of these endings. */
export async function listFolder(folder: string, endings: readonly string[]): Promise<Listing> {
  const found: Listing['entries'][number][] = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const { name } = entry;
    const path = join(folder, name);
    const target = entry.isSymbolicLink() ? await stat(path).catch(() => entry) : entry;
    const isFolder = target.isDirectory();
    if (isFolder || endings.some((ending) => name.toLowerCase().endsWith(ending))) {
      found.push({ name, path, isFolder });
    }
  }

  const rankOf = ({ name, isFolder }: (typeof found)[number]): number =>
    name.startsWith('.') ? 2 : Number(!isFolder);
  found.sort((a, b) => rankOf(a) - rankOf(b) || byName(a.name, b.name));
  return { path: folder, entries: [...waysOut(folder), ...found] };
}

function waysOut(folder: string): Listing['entries'] {
  const parent = dirname(folder);
  if (parent !== folder) return [{ name: '..', path: parent, isFolder: true }];

  const drives = process.platform === 'win32' ? DRIVES.filter((drive) => existsSync(drive)) : [];
  return drives.map((path) => ({ name: path, path, isFolder: true }));
}
