// Reads the card readers. Nobody feels 30 ms here, so it polls and needs no thread for each.
import { parentPort } from 'node:worker_threads';
import { devices, HID } from 'node-hid';
import { monotonicClock } from '../monotonic-clock.ts';
import { serve } from '../threads/serve.ts';
import { ownStopControl } from '../threads/stop-control.ts';
import { CardReaders, type CardCommand, type CardReport } from './card-readers.ts';

const POLL_MS = 30;
const SCAN_MS = 1000;

const report = (message: CardReport): void => parentPort?.postMessage(message);
const readers = new CardReaders((path) => new HID(path, { nonExclusive: true }), report);

let isScanning = true;

function scan(): void {
  if (isScanning) ownStopControl.runFragile(() => readers.follow(devices()));
  report({ kind: 'heartbeat' });
}

scan();
setInterval(scan, SCAN_MS);
setInterval(() => ownStopControl.runFragile(() => readers.poll(monotonicClock())), POLL_MS);

serve({
  onCommand: (command: CardCommand) => (isScanning = command === 'scan'),
  onClose() {
    ownStopControl.runFragile(() => readers.follow([]));
    process.exit();
  },
});
