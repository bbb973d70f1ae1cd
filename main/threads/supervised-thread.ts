import { english, t, type UiText } from '../../app/ui-text.ts';
import { log } from '../log.ts';
import { SMALL_YOUNG_HEAP, Thread, ThreadStopped, type Answer, type Calls } from './thread.ts';
import { Watchdog } from './watchdog.ts';

/** Keeps a thread that dies at once from taking a core. A hang has had its wait already. */
const RESTART_DELAY_MS = 500;

/** The cause that is given for a thread that hangs. */
export const HANG = t`it no longer answered`;

export interface ThreadPlan<Command, Report> {
  readonly url: URL;
  readonly name: string;
  /** `exited` is of the thread that gets this. It never resolves for one stuck in native code. */
  readonly workerData?: (exited: Promise<unknown>) => unknown;
  /** What a new thread has to be told to take over. */
  readonly firstCommands?: () => readonly Command[];
  /**
   * How a hang is seen: its owner calls `beat`, or this looks at shared memory. With `none`, the
   * thread may wait as long as it likes.
   */
  readonly heartbeat: 'reported' | 'none' | (() => boolean);
  readonly onReport: (report: Report) => void;
  /** The thread died or hung, and all that it held is gone. Another follows. */
  readonly onStopped: (cause: UiText) => void;
}

/** A thread that is replaced when it dies or hangs. */
export class SupervisedThread<Service extends Calls<Service>, Command, Report> {
  readonly #plan: ThreadPlan<Command, Report>;
  readonly #watchdog: Watchdog | null;
  #thread: Thread<Service, Command, Report> | null = null;
  #restartTimer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(plan: ThreadPlan<Command, Report>) {
    const { heartbeat } = plan;
    const hasBeaten = typeof heartbeat === 'function' ? heartbeat : undefined;
    this.#plan = plan;
    this.#watchdog =
      heartbeat === 'none' ? null : new Watchdog(() => this.#replace(HANG, 0), hasBeaten);
    this.ensureRunning();
  }

  get isRunning(): boolean {
    return this.#thread !== null;
  }

  /** Between two threads it is dropped: see `firstCommands`. */
  send(command: Command): void {
    this.#thread?.send(command);
  }

  /** Between two threads it starts the next at once. */
  call<Name extends keyof Service>(
    name: Name,
    ...args: Parameters<Service[Name]>
  ): Answer<Service[Name]> {
    if (this.#isClosed) return Promise.reject(new ThreadStopped(t`it has been closed`));
    return this.ensureRunning().call(name, ...args);
  }

  beat(): void {
    this.#watchdog?.beat();
  }

  ensureRunning(): Thread<Service, Command, Report> {
    if (this.#thread) return this.#thread;
    clearTimeout(this.#restartTimer);

    const { url, name, workerData, firstCommands, onReport } = this.#plan;
    const exited = Promise.withResolvers();
    this.#thread = new Thread({
      url,
      name,
      onReport,
      workerData: workerData?.(exited.promise),
      resourceLimits: SMALL_YOUNG_HEAP,
      onDied: ({ message }) => this.#replace(message, RESTART_DELAY_MS),
    });
    exited.resolve(this.#thread.exited);
    this.#watchdog?.start();
    for (const command of firstCommands?.() ?? []) this.send(command);
    return this.#thread;
  }

  /** Resolves within a bounded time, whatever the thread does. */
  async close(limitMs?: number): Promise<void> {
    this.#isClosed = true;
    this.#watchdog?.stop();
    clearTimeout(this.#restartTimer);
    await this.#thread?.close(limitMs);
    this.#thread = null;
  }

  #replace(cause: UiText, delayMs: number): void {
    this.#thread?.stop(new ThreadStopped(cause));
    this.#thread = null;
    this.#watchdog?.stop();
    if (this.#isClosed) return;

    log.error(`The ${this.#plan.name} thread stopped, and starts again: ${english(cause)}`);
    this.#restartTimer = setTimeout(() => this.ensureRunning(), delayMs);
    this.#plan.onStopped(cause);
  }
}
