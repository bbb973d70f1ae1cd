// A bare host for Controllers on the real node-hid, in a worker as the cabinet has it. It passes on
// what they report, lights the lamps that its parent names, and closes or crashes when told to.
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { Controllers } from '../../native-io/io/hid/controllers.ts';
import { nodeHid } from '../../native-io/io/hid/node-hid.ts';
import { monotonicClock } from '../../native-io/monotonic-clock.ts';

if (isMainThread) {
  const worker = new Worker(new URL(import.meta.url));
  worker.on('message', (message) => process.send!(message));
  worker.on('error', (error) => console.error(`The probe's thread failed: ${error}`));
  worker.on('exit', () => process.connected && process.disconnect!());
  process.on('disconnect', () => worker.postMessage({}));
  process.on('message', (message) => worker.postMessage(message));
} else {
  const port = parentPort!;
  const controllers = new Controllers({
    hid: nodeHid,
    clock: monotonicClock,
    onInput: (change) => port.postMessage({ change }),
    onDevices: (devices) => port.postMessage({ devices }),
  });
  const timer = setInterval(() => controllers.tick(), 2);

  port.on('message', async ({ lamps, crash }) => {
    if (crash) throw new Error(crash);
    if (lamps) return controllers.setLamps(new Set(lamps));

    clearInterval(timer);
    await controllers.close();
    port.close();
  });
}
