import { parentPort } from 'node:worker_threads';
import { raisePriority } from '../../native-io/priority.ts';

parentPort?.postMessage(raisePriority('audio'));
