// Waits on one device and does nothing else, so a report is stamped by the thread that it wakes.
import { parentPort, workerData } from 'node:worker_threads';
import { ownStopControl } from '../../threads/stop-control.ts';
import { askRtkitForLargerShare, isRealTimeThread } from '../../linux-scheduling.ts';
import { monotonicClock } from '../../monotonic-clock.ts';
import { PHASE, type ReaderData } from './hid-reader.ts';
import { ReportRing } from './report-ring.ts';

const READ_TIMEOUT_MS = 50;
const FULL_RING_PAUSE_MS = 1;

interface ReportSource {
  /** Empty if no report comes in time. It throws once the device has gone. */
  readTimeout(timeoutMs: number): ArrayLike<number>;
  close(): void;
}

function read(device: ReportSource, ring: ReportRing, phase: Int32Array): void {
  try {
    while (Atomics.load(phase, 0) === PHASE.reading && !ownStopControl.isStopRequested) {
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

/** The whole work of a thread that `startReader` has started. */
export async function readReports(open: (address: never) => ReportSource): Promise<void> {
  const { address, phase, reports } = workerData as ReaderData<never>;

  // Linux hands real-time priority down, which spares each reader a copy of koffi.
  if (process.platform !== 'linux') (await import('../../priority.ts')).raisePriority('input');
  else if (!isRealTimeThread()) askRtkitForLargerShare();

  try {
    ownStopControl.runFragile(() => read(open(address), new ReportRing(reports), phase));
  } finally {
    Atomics.store(phase, 0, PHASE.stopped);
    Atomics.notify(phase, 0);
  }
}
