import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import envPaths from 'env-paths';

/** Every bundle lies in this one folder. */
export const BUILD_FOLDER = import.meta.dirname;
export const APP_FOLDER = join(BUILD_FOLDER, '..');

export const PROFILE_FOLDER = join(APP_FOLDER, 'assets', 'profiles');

export const DEFAULT_DATA_FOLDER = envPaths('vblank', { suffix: '' }).data;

export function threadUrl(
  name:
    | 'audio'
    | 'backup'
    | 'cards'
    | 'database'
    | 'decoder'
    | 'io'
    | 'network'
    | 'priority'
    | 'scanner'
    | 'server'
    | 'verifier',
): URL {
  return pathToFileURL(join(BUILD_FOLDER, `${name}.thread.js`));
}

export type DataPaths = Readonly<
  Record<
    | 'settings'
    | 'mappings'
    | 'mappingFiles'
    | 'monitorCheck'
    | 'lists'
    | 'records'
    | 'library'
    | 'scores'
    | 'exports'
    | 'videos'
    | 'replays'
    | 'songs'
    | 'logs'
    | 'chromium',
    string
  >
>;

export function dataPaths(dataFolder: string): DataPaths {
  return {
    settings: resolve(dataFolder, 'settings.json'),
    mappings: resolve(dataFolder, 'mappings.json'),
    mappingFiles: resolve(dataFolder, 'mappings'),
    monitorCheck: resolve(dataFolder, 'monitor-check.json'),
    lists: resolve(dataFolder, 'lists.json'),
    records: resolve(dataFolder, 'records.db'),
    library: resolve(dataFolder, 'library.db'),
    scores: resolve(dataFolder, 'scores.db'),
    exports: resolve(dataFolder, 'exports'),
    videos: resolve(dataFolder, 'video-cache'),
    replays: resolve(dataFolder, 'replays'),
    songs: resolve(dataFolder, 'songs'),
    logs: resolve(dataFolder, 'logs'),
    chromium: resolve(dataFolder, 'chromium'),
  };
}

/** In the order of the song list. */
export function songFolders(paths: DataPaths, extraFolders: readonly string[]): string[] {
  return [
    ...extraFolders.map((folder) => resolve(folder)),
    join(APP_FOLDER, 'assets', 'songs'),
    paths.songs,
  ];
}
