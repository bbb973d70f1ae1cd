import { setTimeout as delay } from 'node:timers/promises';
import { Worker, type WorkerOptions } from 'node:worker_threads';
import { Leash } from '../../native-io/leash.ts';

const FRAGILE_WORK_POLL_MS = 50;

const leashes = new WeakMap<Worker, Leash>();

export function startLeashed(url: URL, options: WorkerOptions): Worker {
  const leash = new Leash();
  const thread = leash.attach(() => new Worker(url, options));
  leashes.set(thread, leash);
  return thread;
}

/** Ends any thread, and all that is on its leash. It never resolves for one stuck in native code. */
export async function terminateThread(thread: Worker): Promise<void> {
  const leash = leashes.get(thread);
  leash?.pull();
  while (leash?.hasFragileWork) await delay(FRAGILE_WORK_POLL_MS, null, { ref: false });
  await thread.terminate();
}
