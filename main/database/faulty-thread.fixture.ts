// The database thread with a fault, for as long as a file in the data folder names one.
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { openFolderList } from './folder-list.fixture.ts';
import { serveDatabase } from './serve-database.ts';

const pathOf = (fault: string) => join(workerData.dataFolder, fault);

if (existsSync(pathOf('dies-once-saved'))) {
  rmSync(pathOf('dies-once-saved'));
  const post = parentPort.postMessage.bind(parentPort);
  parentPort.postMessage = (message) =>
    message.kind === 'saved' ? process.exit(1) : post(message);
}

while (existsSync(pathOf('stalls'))) await new Promise(setImmediate);

serveDatabase({ setup: workerData, retryIntervalMs: 10, openLibrary: openFolderList });
