// Waits on one device and does nothing else, so a report is stamped by the thread that it wakes.
// node-hid's own reading thread has no stamps, and the IO thread may be busy when they reach it.
import { parentPort, workerData } from 'node:worker_threads';
import { HID } from 'node-hid';
import { ownLeash } from '../../leash.ts';
import { askRtkitForLargerShare, isRealTimeThread } from '../../linux-scheduling.ts';
import { monotonicClock } from '../../monotonic-clock.ts';
import { PHASE, type ReaderData } from './hid-reader.ts';
import { ReportRing } from './report-ring.ts';

const READ_TIMEOUT_MS = 50;
const FULL_RING_PAUSE_MS = 1;

const { path, phase, reports } = workerData as ReaderData;
const ring = new ReportRing(reports);

function read(): void {
  const device = new HID(path, { nonExclusive: true });
  try {
    // Once the device has gone, reading throws.
    while (Atomics.load(phase, 0) === PHASE.reading && !ownLeash.isPulled) {
      if (ring.isFull) {
        Atomics.wait(phase, 0, PHASE.reading, FULL_RING_PAUSE_MS);
        continue;
      }

      const report = device.readTimeout(READ_TIMEOUT_MS);
      const timeUs = monotonicClock();
      if (report.length === 0) continue;
      ring.push(report, timeUs);
      parentPort?.postMessage(null);
    }
  } finally {
    device.close();
  }
}

// Linux hands real-time priority down, which spares each reader a copy of koffi.
if (process.platform !== 'linux') (await import('../../priority.ts')).raisePriority('input');
else if (!isRealTimeThread()) askRtkitForLargerShare();

try {
  ownLeash.runFragile(read);
} finally {
  Atomics.store(phase, 0, PHASE.stopped);
  Atomics.notify(phase, 0);
}
