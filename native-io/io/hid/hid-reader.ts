import { Worker } from 'node:worker_threads';
import { ReportRing, type ReportListener } from './report-ring.ts';

export interface ReaderData<Address> {
  /** What the thread needs to open its device. */
  readonly address: Address;
  /** One shared value of PHASE. */
  readonly phase: Int32Array;
  /** A `ReportRing`. An empty message tells that it has news. */
  readonly reports: SharedArrayBuffer;
}

export const PHASE = { reading: 0, stopping: 1, stopped: 2 } as const;

const STOP_TIMEOUT_MS = 500;

const running = new Set<Int32Array>();

function askToStop(phase: Int32Array): void {
  Atomics.compareExchange(phase, 0, PHASE.reading, PHASE.stopping);
}

// node-hid aborts the process if its thread is terminated in a read, as it would be by a crash of
// this one. So readers are always asked, and waited for.
process.on('exit', () => {
  running.forEach(askToStop);
  for (const phase of running) Atomics.wait(phase, 0, PHASE.stopping, STOP_TIMEOUT_MS);
});

/** Starts a reader's thread on one device, and gives a function that stops it. */
export function startReader(
  threadUrl: URL,
  address: unknown,
  onReport: ReportListener,
  onLost: () => void,
): () => Promise<unknown> {
  const phase = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  running.add(phase);
  const ring = new ReportRing();

  const thread = new Worker(threadUrl, {
    name: 'hid reader',
    workerData: { address, phase, reports: ring.buffer } satisfies ReaderData<unknown>,
    resourceLimits: { maxYoungGenerationSizeMb: 1 },
  })
    .on('message', () => ring.drain(onReport))
    .on('error', onLost);
  const ended = new Promise((resolve) => thread.on('exit', () => resolve(running.delete(phase))));

  return () => {
    askToStop(phase);
    return ended;
  };
}
