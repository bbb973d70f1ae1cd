import { setTimeout as delay } from 'node:timers/promises';
import { Worker, type WorkerOptions } from 'node:worker_threads';
import { StopControl } from '../../native-io/threads/stop-control.ts';

const POLL_MS = 50;
const WNOHANG = 1;

const controls = new WeakMap<Worker, StopControl>();

export function startStoppable(url: URL, options: WorkerOptions): Worker {
  const control = new StopControl();
  const worker = control.attach(() => new Worker(url, options));
  controls.set(worker, control);
  return worker;
}

/** Ends any thread, and its child processes. It never resolves for one stuck in native code. */
export async function stopThread(worker: Worker): Promise<void> {
  const control = controls.get(worker);
  const killedPids = control?.requestStop().killedPids ?? [];
  while (control?.hasFragileWork) await delay(POLL_MS, null, { ref: false });
  await worker.terminate();
  if (process.platform !== 'win32') await Promise.all(killedPids.map(reap));
}

/** Node waits for a child only on the thread that started it, so an orphan would stay a zombie. */
async function reap(pid: number): Promise<void> {
  const { default: koffi } = await import('koffi');
  const waitFor = koffi.load(null).func('int waitpid(int, int *, int)');
  while (waitFor(pid, null, WNOHANG) === 0) await delay(POLL_MS, null, { ref: false });
}
