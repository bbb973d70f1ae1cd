// Reads the card readers. Nobody feels 30 ms here, so it polls and needs no thread for each.
import { parentPort } from 'node:worker_threads';
import { devices, HID } from 'node-hid';
import { ownLeash } from '../leash.ts';
import { monotonicClock } from '../monotonic-clock.ts';
import { CardReaders, type CardCommand, type CardReport } from './card-readers.ts';

const POLL_MS = 30;
const SCAN_MS = 1000;

const report = (message: CardReport): void => parentPort?.postMessage(message);
const readers = new CardReaders((path) => new HID(path, { nonExclusive: true }), report);

let isScanning = true;

function scan(): void {
  if (isScanning) ownLeash.runFragile(() => readers.follow(devices()));
  report({ kind: 'heartbeat' });
}

scan();
setInterval(scan, SCAN_MS);
setInterval(() => ownLeash.runFragile(() => readers.poll(monotonicClock())), POLL_MS);

parentPort?.on('message', (command: CardCommand) => {
  isScanning = command === 'scan';
  if (command !== 'close') return;
  ownLeash.runFragile(() => readers.follow([]));
  process.exit();
});
