import { setTimeout as delay } from 'node:timers/promises';
import { Worker, type WorkerOptions } from 'node:worker_threads';
import { Leash } from '../../native-io/leash.ts';

const POLL_MS = 50;
const WNOHANG = 1;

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
  const killedPids = leash?.pull().killedPids ?? [];
  while (leash?.hasFragileWork) await delay(POLL_MS, null, { ref: false });
  await thread.terminate();
  if (process.platform !== 'win32') await Promise.all(killedPids.map(reap));
}

/** Node waits for a child only on the thread that started it, so an orphan would stay a zombie. */
async function reap(pid: number): Promise<void> {
  const { default: koffi } = await import('koffi');
  const waitFor = koffi.load(null).func('int waitpid(int, int *, int)');
  while (waitFor(pid, null, WNOHANG) === 0) await delay(POLL_MS, null, { ref: false });
}
