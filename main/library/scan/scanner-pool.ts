import { availableParallelism } from 'node:os';
import { clamp } from '../../../app/clamp.ts';
import { ThreadPool } from '../../threads/thread-pool.ts';
import type { FoundFile, FoundFolder, ReadFile } from '../index/found-files.ts';
import type { Scanner } from './scanner.ts';

/** One core is left to play. */
const MAX_READERS = clamp(availableParallelism() - 1, 1, 3);
/** More could not keep the one thread that writes the index any busier. */
const MOST_READERS_ALONE = 12;
const IDLE_MS = 500;

type ScannerCalls = Pick<Scanner, 'walk' | 'read'>;

/** A scanner on threads. The walk has its own, to keep ahead so that the total is soon known. */
export class ScannerPool implements Scanner {
  readonly #walker: ThreadPool<ScannerCalls>;
  readonly #readers: ThreadPool<ScannerCalls>;

  constructor(threadUrl: URL, roots: readonly string[], isAlone: boolean) {
    const options = { url: threadUrl, name: 'scanner', workerData: roots, idleMs: IDLE_MS };
    this.#walker = new ThreadPool({ ...options, mostThreads: 1 });
    this.#readers = new ThreadPool({
      ...options,
      mostThreads: isAlone ? Math.min(availableParallelism(), MOST_READERS_ALONE) : MAX_READERS,
    });
  }

  walk(): Promise<FoundFolder[]> {
    return this.#walker.call('walk', []);
  }

  read(files: readonly FoundFile[]): Promise<ReadFile[]> {
    return this.#readers.call('read', [files]);
  }

  close(): void {
    this.#walker.close();
    this.#readers.close();
  }
}
