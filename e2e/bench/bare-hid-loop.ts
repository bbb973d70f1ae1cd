// The least that can read a controller: node-hid's blocking read, and a stamp. It tells its parent
// the stamp of every report once the device goes.
import { devices, HID } from 'node-hid';
import { monotonicClock } from '../../native-io/monotonic-clock.ts';

const TIMEOUT_MS = 100;

const device = new HID(devices().find(({ product }) => product === process.argv[2])!.path!);
const stampsUs: number[] = [];
try {
  for (;;) if (device.readTimeout(TIMEOUT_MS).length > 0) stampsUs.push(monotonicClock());
} catch {
  process.send!(stampsUs, () => process.exit());
}
