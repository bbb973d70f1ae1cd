import { parentPort, workerData } from 'node:worker_threads';
import { scanSongs } from './scan-songs.ts';

parentPort?.postMessage(await scanSongs(workerData as string[]));
