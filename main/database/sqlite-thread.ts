import { Worker } from 'node:worker_threads';

/** V8 would let short-lived objects take several times as much. */
const YOUNG_HEAP_MB = 3;

/** Starts a thread that loads node:sqlite, which would warn on our stderr that it is experimental. */
export function startSqliteThread(url: URL, name: string, workerData: unknown): Worker {
  return new Worker(url, {
    name,
    workerData,
    execArgv: ['--disable-warning=ExperimentalWarning'],
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
  });
}
