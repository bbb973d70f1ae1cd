import { availableParallelism } from 'node:os';
import { clamp } from '../../../app/clamp.ts';
import { ThreadPool } from '../../thread-pool.ts';
import type { FoundFile, FoundFolder, ReadFile, Scanner } from './scanner.ts';

/** One core is left to play, and one of libuv's four threads to everyone else's files. */
const MAX_READERS = clamp(availableParallelism() - 1, 1, 3);

/** To read these files or, with null, to walk on. */
export type ScannerRequest = readonly FoundFile[] | null;

/** A scanner on threads. The walk has its own, to keep ahead so that the total is soon known. */
export class ScannerPool implements Scanner {
  readonly #walker: ThreadPool<null, FoundFolder[]>;
  readonly #readers: ThreadPool<readonly FoundFile[], ReadFile[]>;

  constructor(threadUrl: URL, roots: readonly string[]) {
    const options = { url: threadUrl, name: 'scanner', workerData: roots };
    this.#walker = new ThreadPool({ ...options, mostThreads: 1 });
    this.#readers = new ThreadPool({ ...options, mostThreads: MAX_READERS });
  }

  walk(): Promise<FoundFolder[]> {
    return this.#walker.run(null);
  }

  read(files: readonly FoundFile[]): Promise<ReadFile[]> {
    return this.#readers.run(files);
  }

  close(): void {
    void this.#walker.close();
    void this.#readers.close();
  }
}
