import { readdir, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Listing } from '../../app/model/machine.ts';
import { t, tAs } from '../../app/ui-text.ts';
import { byName } from './name-order.ts';

const DRIVES = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ', (letter) => `${letter}:\\`);

/** A drive that has not answered by then is left out. */
const DRIVE_LIMIT_MS = 1000;

/** A path may be typed: in quotes as Windows copies it, from `~`, or of a file, which is then listed alone. */
export async function listPath(typed: string, endings: readonly string[]): Promise<Listing> {
  const path = resolve(homedir(), typed.replace(/^(["'])(.*)\1$/, '$2').replace(/^~([/\\]|$)/, ''));
  if ((await stat(path)).isDirectory()) return listFolder(path, endings);

  const { entries, ...listing } = await listFolder(dirname(path), endings);
  return {
    ...listing,
    entries: entries.filter((each) => each.path === path || each.name === '..'),
  };
}

/** Drives and USB sticks, where each system has them, and then the user's own folders. */
export async function listPlaces(
  mountFolders = usualMountFolders(),
): Promise<NonNullable<Listing['places']>> {
  const mounted = await Promise.all(
    mountFolders.map(async (folder) =>
      (await readdir(folder).catch(() => [])).map((name) => ({ name, path: join(folder, name) })),
    ),
  );
  const places = [
    ...(process.platform === 'win32' ? DRIVES.map((path) => ({ name: path, path })) : []),
    ...mounted.flat().filter(({ path }) => !mountFolders.includes(path)),
    { name: t`Downloads`, path: join(homedir(), 'Downloads') },
    { name: tAs('folder')`Home`, path: homedir() },
  ];
  const isFolder = (path: string): Promise<boolean> =>
    Promise.race([
      stat(path).then(
        (found) => found.isDirectory(),
        () => false,
      ),
      sleep(DRIVE_LIMIT_MS, false, { ref: false }),
    ]);
  const areThere = await Promise.all(places.map(({ path }) => isFolder(path)));
  return places.filter((_, at) => areThere[at]);
}

function usualMountFolders(): string[] {
  const user = basename(homedir());
  return process.platform === 'darwin'
    ? ['/Volumes']
    : [`/run/media/${user}`, `/media/${user}`, '/media', '/mnt'];
}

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
  const parent = dirname(folder);
  const places = parent === folder ? await listPlaces() : undefined;
  const up = places ? [] : [{ name: '..', path: parent, isFolder: true }];
  return { path: folder, places, entries: [...up, ...found] };
}
