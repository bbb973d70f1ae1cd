import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import envPaths from 'env-paths';
import { outsideArchive } from '../native-io/outside-archive.ts';

/** Every bundle lies in this one folder. */
export const BUILD_FOLDER = import.meta.dirname;
const APP_FOLDER = join(BUILD_FOLDER, '..');

/** Electron has to be told where the app is, unless the two are packaged together. */
export const APP_ARGUMENTS: readonly string[] = APP_FOLDER.endsWith('.asar') ? [] : [APP_FOLDER];

export const ASSET_FOLDER = outsideArchive(join(APP_FOLDER, 'assets'));
export const OWN_SKIN_FOLDER = join(ASSET_FOLDER, 'skins', 'vblank');
export const PROFILE_FOLDER = join(ASSET_FOLDER, 'profiles');

export const DEFAULT_DATA_FOLDER = envPaths('vblank', { suffix: '' }).data;

/** What starts Vblank again once it has ended, when an AppImage's own folder is gone. */
export function lastingExecutable(): string {
  const { APPIMAGE: image, APPDIR: mount } = process.env;
  // A terminal that is an AppImage itself hands both variables down.
  return image && mount && process.execPath.startsWith(mount) ? image : process.execPath;
}

export function threadUrl(
  name:
    | 'accessories'
    | 'archive'
    | 'audio'
    | 'backup'
    | 'cards'
    | 'copier'
    | 'database'
    | 'decoder'
    | 'download'
    | 'io'
    | 'network'
    | 'phone'
    | 'priority'
    | 'scanner'
    | 'server'
    | 'song-reader'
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
    | 'soundTuning'
    | 'wheel'
    | 'phones'
    | 'lists'
    | 'records'
    | 'library'
    | 'scores'
    | 'downloads'
    | 'transfers'
    | 'exports'
    | 'videos'
    | 'replays'
    | 'songs'
    | 'skins'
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
    wheel: resolve(dataFolder, 'wheel.json'),
    phones: resolve(dataFolder, 'phones.json'),
    soundTuning: resolve(dataFolder, 'sound-tuning.json'),
    lists: resolve(dataFolder, 'lists.json'),
    records: resolve(dataFolder, 'records.db'),
    library: resolve(dataFolder, 'library.db'),
    scores: resolve(dataFolder, 'scores.db'),
    downloads: resolve(dataFolder, 'downloads'),
    transfers: resolve(dataFolder, 'transfers'),
    exports: resolve(dataFolder, 'exports'),
    videos: resolve(dataFolder, 'video-cache'),
    replays: resolve(dataFolder, 'replays'),
    songs: resolve(dataFolder, 'songs'),
    skins: resolve(dataFolder, 'skins'),
    logs: resolve(dataFolder, 'logs'),
    chromium: resolve(dataFolder, 'chromium'),
  };
}

/** In the order of the song list. */
export function songFolders(paths: DataPaths, extraFolders: readonly string[]): string[] {
  return [
    ...extraFolders.map((folder) => resolve(folder)),
    join(ASSET_FOLDER, 'songs'),
    paths.songs,
  ];
}
