import { mkdir } from 'node:fs/promises';
import { scratchFolder } from '../../storage/scratch-folder.ts';
import { Thread } from '../../threads/thread.ts';
import type { ArchiveCalls } from './archive.thread.ts';
import type { Holding } from './contents.ts';

/** Scans pass over hidden names, so nothing is seen until it is whole. */
const SCRATCH_PREFIX = '.unpacking-';

/** Gives the folder that an archive's files are now in. */
export type Unpack = (
  path: string,
  songsFolder: string,
  signal: AbortSignal,
  holding?: Holding,
) => Promise<string>;

/** Each archive gets a thread of its own, since 7-Zip neither yields nor gives memory back. */
export function unpackerOn(url: URL): Unpack {
  return async (path, songsFolder, signal, holding) => {
    await mkdir(songsFolder, { recursive: true });
    await using scratch = await scratchFolder(songsFolder, SCRATCH_PREFIX);
    signal.throwIfAborted();

    const thread = new Thread<ArchiveCalls>({ url, name: 'archive' });
    const stop = (): void => thread.stop(new Error('stopped'));
    signal.addEventListener('abort', stop);
    try {
      return await thread.callAndClose('unpackArchive', path, songsFolder, scratch.path, holding);
    } catch (error) {
      signal.throwIfAborted();
      throw error;
    } finally {
      signal.removeEventListener('abort', stop);
    }
  };
}
