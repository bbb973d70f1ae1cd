import { existsSync } from 'node:fs';
import { Database } from '../database/database.ts';
import type { ChartPlaces } from '../songs/open-replay.ts';
import { dataPaths, songFolders, threadUrl } from '../paths.ts';

/** For a command, which opens the library only if it has to, and never makes one. */
export function chartPlacesOf(dataFolder: string, extraFolders: readonly string[]): ChartPlaces {
  const paths = dataPaths(dataFolder);
  const setup = { dataFolder, songFolders: songFolders(paths, extraFolders) };

  return {
    songFolders: setup.songFolders,
    async indexedPaths(sha256) {
      if (!existsSync(paths.library)) return [];
      const database = new Database(threadUrl('database'), setup, () => undefined);
      return database.library.pathsOf(sha256).finally(() => database.close());
    },
  };
}
