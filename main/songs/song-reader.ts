import { dirname } from 'node:path';
import { isWithinFolder } from '../storage/within-folder.ts';
import { ThreadPool } from '../threads/thread-pool.ts';
import { SMALL_YOUNG_HEAP } from '../threads/thread.ts';
import type { ReadSong, SongReads } from './song-reads.ts';

/** So that a play never waits for the wheel's last read. */
const MOST_THREADS = 2;
/** Long enough to stay warm while a player looks through the wheel. */
const IDLE_MS = 10_000;

/** Reads songs on threads, so that neither a large chart nor a drive that hangs holds up the rest. */
export class SongReader {
  readonly #pool: ThreadPool<SongReads>;
  readonly #songFolders: () => readonly string[];

  constructor(url: URL, songFolders: () => readonly string[]) {
    this.#songFolders = songFolders;
    this.#pool = new ThreadPool({
      url,
      name: 'song reader',
      mostThreads: MOST_THREADS,
      idleMs: IDLE_MS,
      resourceLimits: SMALL_YOUNG_HEAP,
    });
  }

  /** The signal is what frees a thread from a drive that hangs, so it has to abort in the end. */
  until(signal: AbortSignal): ReadSong {
    return (name, ...args) =>
      this.#pool.call(name, args, { signal, drive: this.#driveOf(args[0]) });
  }

  /** Each read has that long. */
  within(limitMs: number, signal?: AbortSignal): ReadSong {
    return (name, ...args) =>
      this.#pool.call(name, args, {
        signal: AbortSignal.any([AbortSignal.timeout(limitMs), ...(signal ? [signal] : [])]),
        drive: this.#driveOf(args[0]),
      });
  }

  awaitSignOfLife(): Promise<void> {
    return this.#pool.awaitSignOfLife();
  }

  close(): void {
    this.#pool.close();
  }

  /** To ask the system could hang too, so each song folder counts as a drive of its own. */
  #driveOf(path: string): string {
    const around = this.#songFolders().filter((folder) => isWithinFolder(folder, path));
    return around.sort((a, b) => b.length - a.length)[0] ?? dirname(path);
  }
}
