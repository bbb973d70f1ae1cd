// A bare host for Controllers on the real node-hid, in a worker as the cabinet has it. It passes on
// what they report, lights the lamps that its parent names, and closes or crashes when told to.
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { withDevicesNoted } from '../../app/devices/mapping/mappings.ts';
import { Controllers } from '../../native-io/io/devices/controllers.ts';
import { evdev } from '../../native-io/io/evdev/evdev.ts';
import { hidBus } from '../../native-io/io/hid/hid-bus.ts';
import { nodeHid } from '../../native-io/io/hid/node-hid.ts';
import { monotonicClock } from '../../native-io/monotonic-clock.ts';

const READER_URL = new URL('../../native-io/io/hid/hid-reader.thread.ts', import.meta.url);
const PAD_READER_URL = new URL('../../native-io/io/evdev/evdev-reader.thread.ts', import.meta.url);

if (isMainThread) {
  const worker = new Worker(new URL(import.meta.url));
  worker.on('message', (message) => process.send!(message));
  worker.on('error', (error) => console.error(`The probe's thread failed: ${error}`));
  worker.on('exit', () => process.connected && process.disconnect!());
  process.on('disconnect', () => worker.postMessage({}));
  process.on('message', (message) => worker.postMessage(message));
} else {
  const port = parentPort!;
  let mappings = {};
  const controllers = new Controllers({
    buses: [hidBus(nodeHid(READER_URL)), hidBus(evdev(PAD_READER_URL))],
    profiles: [],
    clock: monotonicClock,
    listener: {
      onInput: (change) => port.postMessage({ change }),
      onNotice() {},
      onDevices(devices) {
        port.postMessage({ devices });
        mappings = withDevicesNoted(mappings, devices);
        queueMicrotask(() => controllers.follow(mappings, null));
      },
    },
  });
  const timer = setInterval(() => controllers.tick(), 2);

  port.on('message', async ({ lamps, crash }) => {
    if (crash) throw new Error(crash);
    if (lamps)
      return controllers.setLights({
        levels: Object.fromEntries(lamps.map((lamp) => [lamp, 1])),
        ticker: '',
      });

    clearInterval(timer);
    await controllers.close();
    port.close();
  });
}
