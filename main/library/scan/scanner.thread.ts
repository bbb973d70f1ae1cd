import { constants, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import type { ScannerRequest } from './scanner-pool.ts';
import { openScanner } from './scanner.ts';

// Only Linux keeps a priority for each thread. Elsewhere this would slow the whole cabinet.
if (process.platform === 'linux') {
  try {
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // It is lower than that already.
  }
}

const scanner = openScanner(workerData as string[]);

async function serve(files: ScannerRequest): Promise<void> {
  parentPort?.postMessage(await (files ? scanner.read(files) : scanner.walk()));
}

parentPort?.on('message', (request: ScannerRequest) => void serve(request));
