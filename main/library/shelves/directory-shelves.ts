import { basename, dirname, join, sep } from 'node:path';
import { bytesOfName, hasRawBytes } from '../../storage/disk-names.ts';
import { byName } from '../../storage/name-order.ts';
import { decodeText } from '../../storage/text-file.ts';
import { folderKey, treeRange } from '../index/folder-keys.ts';
import { condition, isAmong, type Condition } from './conditions.ts';
import { folderRow, hasAny, listingOf, type Browsing, type Listing } from './listing.ts';
import { songListing } from './song-listing.ts';

export function listSources(browsing: Browsing): Listing {
  const filled = browsing.sources.filter((path) => hasAny(browsing, isInTree(path)));
  const named = filled.map((path) => ({ path, title: titleAmong(filled, path) }));
  return listingOf(
    named
      .sort((a, b) => byName(a.title, b.title))
      .map(({ path, title }) => folderRow(title, { kind: 'directory', path })),
  );
}

/** A subfolder with no charts further down is a song's folder, and stands here as its songs. */
export function listDirectory(browsing: Browsing, path: string): Listing {
  const { sql, offered } = browsing;
  const key = folderKey(path);
  const within = sql
    .rows<{ id: number; path: string }>(
      `SELECT id, path FROM library.folders WHERE path >= ? AND path < ? AND EXISTS (
         SELECT 1 FROM library.charts c INDEXED BY charts_by_folder
         WHERE c.folder_id = folders.id AND ${offered.sql}
       )`,
      ...treeRange(path),
      ...offered.values,
    )
    .map((folder) => {
      const [child = '', grandchild = ''] = folder.path.slice(key.length).split(sep, 2);
      return { id: folder.id, child, isDeeper: grandchild !== '' };
    });

  const subfolders = new Set(within.filter(({ isDeeper }) => isDeeper).map(({ child }) => child));
  const songFolderIds = within.filter(({ child }) => !subfolders.has(child)).map(({ id }) => id);
  const songs = songListing(browsing, isAmong('c.folder_id', songFolderIds));
  const folders = [...subfolders]
    .sort(byName)
    .map((name) => folderRow(name, { kind: 'directory', path: join(path, name) }));
  return { ...songs, entries: [...folders, ...songs.entries] };
}

export function isInTree(path: string): Condition {
  return condition(
    'c.folder_id IN (SELECT id FROM library.folders WHERE path >= ? AND path < ?)',
    ...treeRange(path),
  );
}

/** Many sources are called "songs". */
function titleAmong(paths: readonly string[], path: string): string {
  const name = basename(path) || path;
  const isShared = paths.some((other) => other !== path && basename(other) === name);
  const title = isShared ? join(basename(dirname(path)), name) : name;
  return hasRawBytes(title) ? decodeText(bytesOfName(title)) : title;
}
