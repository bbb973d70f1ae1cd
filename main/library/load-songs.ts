import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Song } from '../../app/cabinet/song.ts';
import { threadUrl } from '../paths.ts';
import type { Scan } from './scan-songs.ts';

/** Reads the song folders on a thread of its own. `share` makes a picture's path a URL. */
export async function loadSongs(
  folders: readonly string[],
  share: (path: string) => string,
): Promise<{ songs: Song[]; failures: readonly string[] }> {
  const thread = new Worker(threadUrl('scan'), { workerData: folders, name: 'scan' });
  const [scan] = (await once(thread, 'message')) as [Scan];

  const songs = scan.songs.flatMap(({ title, charts }): Song[] => {
    const [first, ...others] = charts.map(({ coverPath, ...entry }) => ({
      ...entry,
      coverUrl: coverPath && share(coverPath),
    }));
    return first ? [{ title, charts: [first, ...others] }] : [];
  });
  return { songs, failures: scan.failures };
}
