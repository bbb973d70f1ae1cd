import { parentPort, workerData } from 'node:worker_threads';
import { monotonicClock } from '../monotonic-clock.ts';
import { raisePriority } from '../priority.ts';
import { serve } from '../threads/serve.ts';
import { serialBus } from './bio2/serial-bus.ts';
import { serialPortLister } from './bio2/serial-ports.ts';
import { hidBus } from './hid/hid-bus.ts';
import { nodeHid } from './hid/node-hid.ts';
import { IoLoop } from './io-loop.ts';
import type { IoCommand, IoReport, IoSetup } from './io-messages.ts';

raisePriority('input');

const setup = workerData as IoSetup;
const buses = [
  hidBus(nodeHid(new URL('hid-reader.thread.js', import.meta.url))),
  serialBus(serialPortLister(setup.bio2Paths), new URL('bio2.process.js', import.meta.url)),
];
if (process.platform === 'linux') {
  const { evdev } = await import('./evdev/evdev.ts');
  buses.push(hidBus(evdev(new URL('evdev-reader.thread.js', import.meta.url))));
}
const windows = process.platform === 'win32' ? await import('./windows-keyboard.ts') : null;
const report = (message: IoReport): void => parentPort?.postMessage(message);
const loop = new IoLoop(setup, buses, monotonicClock, report, windows?.isShiftDown);
let isClosed = false;

/** Reports that wait in a queue are older than now, and have to come before any time-out. */
const tickAfterReports = (): unknown => setImmediate(tick);

function tick(): void {
  if (isClosed) return;
  loop.tick();
  setTimeout(tickAfterReports, loop.tickIntervalMs);
}

tick();
serve({
  onCommand: (command: IoCommand) => loop.command(command),
  onClose() {
    isClosed = true;
    void loop.close().finally(() => parentPort?.close());
  },
});
