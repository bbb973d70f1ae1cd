import { readdirSync, statSync, type Dirent } from 'node:fs';
import { extname, join } from 'node:path';
import { textOf } from '../../../app/errors.ts';
import { english, t, type UiText } from '../../../app/ui-text.ts';
import { isChartFile } from '../../charts/load-chart.ts';
import { isSoundName } from '../../charts/song-folder.ts';
import {
  isHiddenName,
  nameOfBytes,
  namesOrNoneIn,
  onDisk,
  realPathOf,
} from '../../storage/disk-names.ts';
import { errorCodeOf } from '../../storage/text-file.ts';
import { folderKey } from '../index/folder-keys.ts';
import type { FoundFile, FoundFolder } from '../index/found-files.ts';

const CAUSES = new Map([
  ['ENOENT', t`it does not exist, or is a link to something that does not`],
  ['ELOOP', t`the link leads round in a circle`],
  ['EACCES', t`no permission to read it`],
  ['EPERM', t`no permission to read it`],
]);

interface Place {
  readonly path: string;
  readonly realPath: string;
}

interface Contents {
  readonly folder: FoundFolder;
  readonly subfolders: readonly Place[];
  readonly linkedFolders: readonly Place[];
}

/**
 * Yields each folder that has charts or faults, and none twice. Links are followed last, so that a
 * folder goes by its own path wherever that is within the roots.
 */
export function* walkFolders(roots: readonly string[]): Generator<FoundFolder, void> {
  const visited = new Set<string>();
  const trees = roots.flatMap(placesAt);

  for (const tree of trees) {
    const waiting = [tree];
    for (let place = waiting.pop(); place; place = waiting.pop()) {
      if (visited.has(place.realPath)) continue;
      visited.add(place.realPath);

      const { folder, subfolders, linkedFolders } = contentsOf(place);
      if (folder.files.length > 0) yield folder;
      for (const subfolder of subfolders.toReversed()) waiting.push(subfolder);
      for (const linked of linkedFolders) trees.push(linked);
    }
  }
}

function placesAt(path: string): Place[] {
  try {
    return [{ path, realPath: realPathOf(path) }];
  } catch {
    return [];
  }
}

function contentsOf({ path, realPath }: Place): Contents {
  const key = folderKey(path);
  const files: Omit<FoundFile, 'folderSoundCount'>[] = [];
  const names: string[] = [];
  const subfolders: Place[] = [];
  const linkedFolders: Place[] = [];
  let entries: Dirent<Buffer>[] = [];

  const add = (name: string, stamp: string, error: UiText | null): void => {
    files.push({ folder: key, name, stamp, error });
  };
  const fail = (name: string, error: unknown): void => {
    const cause = CAUSES.get(errorCodeOf(error) ?? '') ?? textOf(error);
    add(name, english(cause), cause);
  };

  try {
    entries = readdirSync(onDisk(path), { withFileTypes: true, encoding: 'buffer' });
  } catch (error) {
    fail('', error);
  }

  for (const entry of entries) {
    const name = nameOfBytes(entry.name);
    if (isHiddenName(name)) continue;
    names.push(name);

    if (entry.isDirectory()) {
      subfolders.push({ path: key + name, realPath: join(realPath, name) });
    } else if (entry.isSymbolicLink() || isChartFile(name)) {
      try {
        const target = statSync(onDisk(key + name));
        if (target.isDirectory()) linkedFolders.push(...placesAt(key + name));
        else if (isChartFile(name)) add(name, `${target.size} ${target.mtimeMs}`, null);
      } catch (error) {
        // A dead link to a sound or a picture costs no chart.
        if (isChartFile(name) || extname(name) === '') fail(name, error);
      }
    }
  }

  const soundCount = files.length > 0 ? soundCountOf(names, subfolders) : 0;
  return {
    folder: {
      key,
      soundCount,
      files: files.map((file) => ({ ...file, folderSoundCount: soundCount })),
    },
    subfolders,
    // A link to a folder above is a loop, and could draw in the whole disk.
    linkedFolders: linkedFolders.filter((link) => !realPath.startsWith(folderKey(link.realPath))),
  };
}

/** A song may keep its sounds one folder down. A folder with charts is a song of its own. */
function soundCountOf(names: readonly string[], subfolders: readonly Place[]): number {
  const below = subfolders.map(({ path }) => namesOrNoneIn(path));
  const own = [names, ...below.filter((each) => !each.some(isChartFile))];
  return own.flat().filter(isSoundName).length;
}
