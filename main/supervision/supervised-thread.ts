import type { Worker } from 'node:worker_threads';
import { messageOf } from '../../app/errors.ts';
import { log } from '../log.ts';
import { endsWithin } from './ends-within.ts';
import { startLeashed, terminateThread } from './leashed-thread.ts';
import { Watchdog } from './watchdog.ts';

/** Keeps a thread that dies at once from taking a core. A hang has had its wait already. */
const RESTART_DELAY_MS = 500;
const CLOSE_TIMEOUT_MS = 2000;
/** V8 would let short-lived objects take many times as much, and pause longer to sweep them. */
const YOUNG_HEAP_MB = 3;

/** The cause that is given for a thread that hangs. */
export const HANG = 'it no longer answered';

export interface ThreadPlan<Command, Report> {
  readonly url: URL;
  readonly name: string;
  /** What asks the thread to end in good order. */
  readonly closeCommand: Command;
  workerData(): unknown;
  /** What a new thread has to be told to take over. */
  firstCommands?(): readonly Command[];
  /** For a heartbeat in shared memory. One that is reported goes to `beat`. */
  readonly hasBeaten?: () => boolean;
  onReport(report: Report): void;
  /** The thread died or hung, and all that it held is gone. Another follows. */
  onStopped(cause: string): void;
}

/** A worker thread that is replaced when it dies or hangs. */
export class SupervisedThread<Command, Report> {
  readonly #plan: ThreadPlan<Command, Report>;
  readonly #watchdog: Watchdog;
  #running: Worker | null = null;
  #restartTimer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(plan: ThreadPlan<Command, Report>) {
    this.#plan = plan;
    this.#watchdog = new Watchdog(() => this.#replace(HANG, 0), plan.hasBeaten);
    this.#start();
  }

  get isRunning(): boolean {
    return this.#running !== null;
  }

  send(command: Command): void {
    this.#running?.postMessage(command);
  }

  beat(): void {
    this.#watchdog.beat();
  }

  /** Resolves within a bounded time, whatever the thread does. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#watchdog.stop();
    clearTimeout(this.#restartTimer);
    const worker = this.#running;
    if (!worker) return;

    this.send(this.#plan.closeCommand);
    await endsWithin(CLOSE_TIMEOUT_MS, new Promise((resolve) => worker.once('exit', resolve)));
    this.#dismiss();
  }

  #start(): void {
    const { url, name } = this.#plan;
    const worker = startLeashed(url, {
      name,
      workerData: this.#plan.workerData(),
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
    });
    const isCurrent = (): boolean => this.#running === worker;
    let cause = 'it ended by itself';

    worker
      .on('message', (report: Report) => isCurrent() && this.#plan.onReport(report))
      .on('error', (error) => (cause = messageOf(error)))
      .on('exit', () => isCurrent() && this.#replace(cause, RESTART_DELAY_MS));
    this.#running = worker;
    this.#watchdog.start();
    for (const command of this.#plan.firstCommands?.() ?? []) this.send(command);
  }

  #replace(cause: string, delayMs: number): void {
    this.#dismiss();
    if (this.#isClosed) return;
    log.error(`The ${this.#plan.name} thread stopped, and starts again: ${cause}`);
    this.#restartTimer = setTimeout(() => this.#start(), delayMs);
    this.#plan.onStopped(cause);
  }

  /** Nothing waits for its end: in native code a thread cannot be terminated. */
  #dismiss(): void {
    if (!this.#running) return;
    void terminateThread(this.#running);
    this.#running = null;
    this.#watchdog.stop();
  }
}
