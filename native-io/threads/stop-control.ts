import type { ChildProcess } from 'node:child_process';
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';

const ENVIRONMENT_KEY = 'stop-control';

const IS_STOP_REQUESTED = 0;
const FRAGILE_CALLS = 1;
const FIRST_CHILD = 2;
const MOST_CHILDREN = 62;

/**
 * Stops a thread's child processes and its calls into addons. It lies in shared memory, so it
 * works while that thread hangs.
 */
export class StopControl {
  readonly #cells: Int32Array;

  constructor(
    buffer = new SharedArrayBuffer((FIRST_CHILD + MOST_CHILDREN) * Int32Array.BYTES_PER_ELEMENT),
  ) {
    this.#cells = new Int32Array(buffer);
  }

  get isStopRequested(): boolean {
    return Atomics.load(this.#cells, IS_STOP_REQUESTED) === 1;
  }

  get hasFragileWork(): boolean {
    return Atomics.load(this.#cells, FRAGILE_CALLS) > 0;
  }

  /** The thread that `start` makes, and each of its own threads, has this as its `ownStopControl`. */
  attach<T>(start: () => T): T {
    setEnvironmentData(ENVIRONMENT_KEY, this.#cells.buffer);
    const thread = start();
    setEnvironmentData(ENVIRONMENT_KEY, undefined);
    return thread;
  }

  /** For work in which termination would abort the process. It has to end once `isStopRequested`. */
  runFragile(work: () => void): void {
    // Counted first, so that whoever asks for the stop either sees the count or is seen here.
    Atomics.add(this.#cells, FRAGILE_CALLS, 1);
    try {
      if (!this.isStopRequested) work();
    } finally {
      Atomics.sub(this.#cells, FRAGILE_CALLS, 1);
    }
  }

  hold(child: ChildProcess): void {
    const slot = this.#cells.indexOf(0, FIRST_CHILD);
    if (child.pid === undefined || slot < 0) return;
    Atomics.store(this.#cells, slot, child.pid);
    child.once('exit', () => Atomics.store(this.#cells, slot, 0));
    if (this.isStopRequested) child.kill('SIGKILL');
  }

  /** Asks fragile work to end, and kills the child processes, which frees their devices. */
  requestStop(): { killedPids: number[] } {
    const killedPids: number[] = [];
    Atomics.store(this.#cells, IS_STOP_REQUESTED, 1);
    for (let slot = FIRST_CHILD; slot < this.#cells.length; slot++) {
      const pid = Atomics.exchange(this.#cells, slot, 0);
      if (pid > 0) killedPids.push(pid);
    }
    killedPids.forEach(killProcess);
    return { killedPids };
  }
}

export const ownStopControl = new StopControl(
  getEnvironmentData(ENVIRONMENT_KEY) as SharedArrayBuffer | undefined,
);

export function killProcess(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}
