import { Worker } from 'node:worker_threads';

/** A WebAssembly heap never shrinks, so only the end of its thread gives the memory back. */
const IDLE_MS = 500;
/** A short job is done sooner than a new thread would start. A long one is not waited for. */
const ABORT_GRACE_MS = 100;

export interface PoolOptions {
  /** Of a script that answers each message with one message. */
  readonly url: URL;
  readonly name: string;
  readonly mostThreads: number;
  readonly workerData?: unknown;
  /** Without it, a job may take as long as it likes. */
  readonly longestJobMs?: number;
  /** A thread has ended with a job in hand. The next job gets a new one. */
  readonly onStopped?: (cause: unknown) => void;
}

interface Job<Request, Reply> extends PromiseWithResolvers<Reply> {
  readonly request: Request;
  readonly signal: AbortSignal | undefined;
}

interface Thread<Request, Reply> {
  readonly worker: Worker;
  job: Job<Request, Reply> | null;
  /** Ends the thread when it has been idle, or busy with one job, for too long. */
  timer?: NodeJS.Timeout;
}

/** Threads that start when there is work, and end when there is none. One that dies costs its job. */
export class ThreadPool<Request, Reply> {
  readonly #options: PoolOptions;
  readonly #threads = new Set<Thread<Request, Reply>>();
  readonly #waiting: Job<Request, Reply>[] = [];
  #closedError: Error | null = null;

  #activeMs = 0;

  constructor(options: PoolOptions) {
    this.#options = options;
  }

  run(request: Request, signal?: AbortSignal): Promise<Reply> {
    if (this.#closedError) return Promise.reject(this.#closedError);

    const job = { request, signal, ...Promise.withResolvers<Reply>() };
    this.#waiting.push(job);
    this.#dispatch();
    return job.promise;
  }

  async close(): Promise<void> {
    const error = (this.#closedError = new Error(`the ${this.#options.name} has been closed`));
    for (const job of this.#waiting.splice(0)) job.reject(error);
    await Promise.all([...this.#threads].map((thread) => this.#end(thread, error)));
  }

  #dispatch(): void {
    for (let job = this.#waiting[0]; job; job = this.#waiting[0]) {
      if (job.signal?.aborted) {
        job.reject(job.signal.reason);
      } else {
        const thread = this.#freeThread();
        if (thread === undefined) return;
        this.#assign(thread, job);
      }
      this.#waiting.shift();
    }
  }

  /** Whether a thread has done more than wait, as for a disk, since the last call. */
  isComputing(): boolean {
    const beforeMs = this.#activeMs;
    this.#activeMs = [...this.#threads].reduce(
      (sum, { worker }) => sum + worker.performance.eventLoopUtilization().active,
      0,
    );
    return this.#activeMs !== beforeMs;
  }

  #freeThread(): Thread<Request, Reply> | undefined {
    const idle = [...this.#threads].find(({ job }) => job === null);
    return idle ?? (this.#threads.size < this.#options.mostThreads ? this.#start() : undefined);
  }

  #start(): Thread<Request, Reply> {
    const { url, name, workerData } = this.#options;
    const thread = { worker: new Worker(url, { name, workerData }), job: null };
    this.#threads.add(thread);

    thread.worker
      .on('message', (reply: Reply) => this.#finish(thread, reply))
      .on('error', (error) => void this.#end(thread, error))
      .on('exit', () => void this.#end(thread, new Error(`the ${name} stopped`)));
    return thread;
  }

  #assign(thread: Thread<Request, Reply>, job: Job<Request, Reply>): void {
    thread.job = job;
    thread.worker.postMessage(job.request);
    this.#endAfter(thread, this.#options.longestJobMs);

    const onAbort = (): void => this.#endAfter(thread, ABORT_GRACE_MS);
    const stopListening = (): void => job.signal?.removeEventListener('abort', onAbort);
    job.signal?.addEventListener('abort', onAbort);
    job.promise.then(stopListening, stopListening);
  }

  #finish(thread: Thread<Request, Reply>, reply: Reply): void {
    thread.job?.resolve(reply);
    thread.job = null;
    this.#endAfter(thread, IDLE_MS);
    this.#dispatch();
  }

  #endAfter(thread: Thread<Request, Reply>, delayMs: number | undefined): void {
    clearTimeout(thread.timer);
    if (delayMs === undefined) return;

    thread.timer = setTimeout(() => {
      const timeout = new Error(`the ${this.#options.name} took too long`);
      void this.#end(thread, thread.job?.signal?.reason ?? timeout);
    }, delayMs);
  }

  async #end(thread: Thread<Request, Reply>, cause: unknown): Promise<void> {
    if (!this.#threads.delete(thread)) return;
    clearTimeout(thread.timer);
    if (thread.job && !thread.job.signal?.aborted) this.#options.onStopped?.(cause);
    thread.job?.reject(cause);
    this.#dispatch();
    await thread.worker.removeAllListeners('message').terminate();
  }
}
