import type { ScanProgress } from '../../../app/model/library/status.ts';
import { Throttle } from '../../throttle.ts';
import { runScan, type ScanParts } from './run-scan.ts';

const PROGRESS_INTERVAL_MS = 250;

/**
 * Runs scans in turn, and tells their progress. Songs that are being added have a queue of their
 * own, so that a dropped zip does not wait for the first scan of a whole drive.
 */
export class Scans {
  readonly #parts: ScanParts;
  readonly #tell: (progress: ScanProgress | null) => void;
  readonly #queues = { all: Promise.resolve(), added: Promise.resolve() };
  readonly #running = new Map<string, ScanProgress>();
  readonly #report = new Throttle(PROGRESS_INTERVAL_MS, () => this.#tell(this.#total()));
  #stop = new AbortController();

  constructor(parts: ScanParts, tell: (progress: ScanProgress | null) => void) {
    this.#parts = parts;
    this.#tell = tell;
  }

  scanAll(): Promise<void> {
    return this.#inTurn('all', async () => {
      await this.#parts.sources.probe();
      return this.#parts.sources.reachable;
    });
  }

  /** Scans the folder that `prepare` gives, and gives it too; or null if stopped before that. */
  async scanAdded(prepare: (signal: AbortSignal) => Promise<string>): Promise<string | null> {
    let folder: string | null = null;
    await this.#inTurn('added', async (signal) => {
      folder = await prepare(signal);
      await this.#parts.sources.probe();
      return [folder];
    });
    return folder;
  }

  /** Ends those that run and those that wait. They resolve. */
  stop(): void {
    this.#stop.abort();
    this.#stop = new AbortController();
  }

  #inTurn(
    queue: 'all' | 'added',
    findRoots: (signal: AbortSignal) => Promise<readonly string[]>,
  ): Promise<void> {
    const { signal } = this.#stop;
    const onProgress = (progress: ScanProgress): void => {
      this.#running.set(queue, progress);
      this.#report.request();
    };

    const scan = this.#queues[queue].then(async () => {
      if (signal.aborted) return;
      try {
        onProgress({ done: 0, found: 0 });
        const roots = await findRoots(signal);
        signal.throwIfAborted();
        await runScan(this.#parts, roots, { signal, onProgress });
      } catch (error) {
        if (error !== signal.reason) throw error;
      } finally {
        this.#finish(queue);
      }
    });
    this.#queues[queue] = scan.catch(() => undefined);
    return scan;
  }

  #finish(queue: string): void {
    this.#running.delete(queue);
    if (this.#running.size > 0) return;
    this.#report.cancel();
    this.#tell(null);
  }

  #total(): ScanProgress {
    return [...this.#running.values()].reduce(
      (sum, { done, found }) => ({ done: sum.done + done, found: sum.found + found }),
      { done: 0, found: 0 },
    );
  }
}
