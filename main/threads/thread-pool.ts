import { t } from '../../app/ui-text.ts';
import { Thread, ThreadStopped, type Answer, type Calls, type ThreadOptions } from './thread.ts';

/** A short job is done sooner than a new thread would start. A long one is not waited for. */
const ABORT_GRACE_MS = 250;

/** The cause that is given for a job that overruns. */
export const TOO_SLOW = t`it took too long`;

export interface PoolOptions extends Omit<ThreadOptions, 'onReport'> {
  readonly mostThreads: number;
  /** A thread ends after this long without work, which gives its memory back. */
  readonly idleMs: number;
  /** Without it, a job may take as long as it likes. */
  readonly longestJobMs?: number;
}

export interface JobOptions {
  readonly signal?: AbortSignal | undefined;
  /**
   * What the job may get stuck on. While a stopped thread is still stuck there, its other jobs
   * wait, so that a drive that hangs does not cost one thread after another.
   */
  readonly drive?: string;
}

interface Job<Service extends Calls<Service>> extends JobOptions {
  run(thread: Thread<Service>): Promise<unknown>;
  resolve(answer: unknown): void;
  reject(error: unknown): void;
}

interface Member<Service extends Calls<Service>> {
  readonly thread: Thread<Service>;
  job: Job<Service> | null;
  /** Stops the thread when it has been idle, or busy with one job, for too long. */
  timer?: NodeJS.Timeout;
}

/** Threads that start when there is work, and end when there is none. One that dies costs its job. */
export class ThreadPool<Service extends Calls<Service>> {
  readonly #options: PoolOptions;
  readonly #members = new Set<Member<Service>>();
  readonly #stuckJobs = new Set<Job<Service>>();
  readonly #waiting: Job<Service>[] = [];
  #closedError: Error | null = null;

  constructor(options: PoolOptions) {
    this.#options = options;
  }

  call<Name extends keyof Service>(
    name: Name,
    args: Parameters<Service[Name]>,
    options: JobOptions = {},
  ): Answer<Service[Name]> {
    if (this.#closedError) return Promise.reject(this.#closedError);

    return new Promise((resolve, reject) => {
      const run = (thread: Thread<Service>): Promise<unknown> => thread.call(name, ...args);
      this.#waiting.push({ ...options, run, resolve, reject });
      this.#dispatch();
    });
  }

  /** Resolves once a thread is seen to work on a job, and rejects if none has one. */
  awaitSignOfLife(): Promise<void> {
    const busy = [...this.#members].filter(({ job }) => job !== null);
    return Promise.any(busy.map(({ thread }) => thread.awaitSignOfLife()));
  }

  close(): void {
    const error = (this.#closedError = new ThreadStopped(t`it has been closed`));
    for (const job of this.#waiting.splice(0)) job.reject(error);
    for (const member of this.#members) this.#stop(member, error);
  }

  #dispatch(): void {
    for (;;) {
      const index = this.#waiting.findIndex((job) => job.signal?.aborted || !this.#mustWait(job));
      const job = this.#waiting[index];
      if (!job) return;

      if (job.signal?.aborted) {
        job.reject(job.signal.reason);
      } else {
        const member = this.#freeMember();
        if (!member) return;
        void this.#run(member, job);
      }
      this.#waiting.splice(index, 1);
    }
  }

  #mustWait({ drive }: Job<Service>): boolean {
    return drive !== undefined && [...this.#stuckJobs].some((job) => job.drive === drive);
  }

  #freeMember(): Member<Service> | undefined {
    const { url, name, workerData, resourceLimits = {}, mostThreads, onDied } = this.#options;
    const idle = [...this.#members].find(({ job }) => job === null);
    if (idle || this.#members.size >= mostThreads) return idle;

    const thread = new Thread<Service>({
      ...{ url, name, workerData, resourceLimits },
      onDied: (error) => {
        onDied?.(error);
        this.#stop(member, error);
      },
    });
    const member = { thread, job: null };
    this.#members.add(member);
    return member;
  }

  async #run(member: Member<Service>, job: Job<Service>): Promise<void> {
    const onAbort = (): void => this.#stopAfter(member, ABORT_GRACE_MS);
    member.job = job;
    this.#stopAfter(member, this.#options.longestJobMs);
    job.signal?.addEventListener('abort', onAbort);

    const [outcome] = await Promise.allSettled([job.run(member.thread)]);
    // The thread is free before the caller goes on, so its next job needs no second one.
    if (outcome.status === 'fulfilled') job.resolve(outcome.value);
    else job.reject(outcome.reason);
    job.signal?.removeEventListener('abort', onAbort);
    if (!this.#members.has(member)) return;

    member.job = null;
    this.#stopAfter(member, this.#options.idleMs);
    this.#dispatch();
  }

  #stopAfter(member: Member<Service>, delayMs: number | undefined): void {
    clearTimeout(member.timer);
    if (delayMs === undefined) return;

    member.timer = setTimeout(() => {
      const { job } = member;
      if (job?.signal?.aborted) job.reject(job.signal.reason);
      this.#stop(member, new ThreadStopped(TOO_SLOW));
    }, delayMs);
  }

  #stop(member: Member<Service>, error: Error): void {
    const { thread, job, timer } = member;
    clearTimeout(timer);
    this.#members.delete(member);
    thread.stop(error);

    if (job) {
      this.#stuckJobs.add(job);
      void thread.exited.then(() => {
        this.#stuckJobs.delete(job);
        this.#dispatch();
      });
    }
    this.#dispatch();
  }
}
