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
  return { path: folder, entries: [...(await waysOut(folder)), ...found] };
}

async function waysOut(folder: string): Promise<Listing['entries']> {
  const parent = dirname(folder);
  if (parent !== folder) return [{ name: '..', path: parent, isFolder: true }];

  const drives: Listing['entries'][number][] = [];
  for (const path of process.platform === 'win32' ? DRIVES : []) {
    if (await stat(path).catch(() => null)) drives.push({ name: path, path, isFolder: true });
  }
  return drives;
}
