// Owns records.db and library.db, so that no wait for the disk falls on the main thread.
import { parentPort, workerData } from 'node:worker_threads';
import { Library } from '../library/library.ts';
import { serve } from './serve.ts';
import type { DatabaseSetup } from './services.ts';

const RETRY_INTERVAL_MS = 2000;

if (!parentPort) throw new Error('This runs only as a worker thread');
serve(parentPort, {
  setup: workerData as DatabaseSetup,
  retryIntervalMs: RETRY_INTERVAL_MS,
  openLibrary: (db, setup, tell) => new Library(db, setup, tell),
});
