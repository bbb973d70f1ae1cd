// Owns records.db and library.db, so that no wait for the disk falls on the main thread.
import { workerData } from 'node:worker_threads';
import type { DatabaseSetup } from '../library/library-service.ts';
import { Library } from '../library/library.ts';
import { serveDatabase } from './serve-database.ts';

const RETRY_INTERVAL_MS = 2000;

serveDatabase({
  setup: workerData as DatabaseSetup,
  retryIntervalMs: RETRY_INTERVAL_MS,
  openLibrary: (db, setup, tell) => new Library(db, setup, tell),
});
