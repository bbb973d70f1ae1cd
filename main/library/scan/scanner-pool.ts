import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { clamp } from '../../../app/clamp.ts';
import type { FoundFile, FoundFolder, ReadFile, Scanner } from './scanner.ts';

/** One core is left to play, and one of libuv's four threads to everyone else's files. */
const MAX_THREADS = clamp(availableParallelism() - 1, 1, 3);
/** With two, a thread parses while it waits for the disk, and never waits for us. */
const JOBS_PER_THREAD = 2;

/** To read these files or, with null, to walk on. */
export interface ScannerRequest {
  readonly id: number;
  readonly files: readonly FoundFile[] | null;
}

export interface ScannerReply {
  readonly id: number;
  readonly answer: FoundFolder[] | ReadFile[];
}

type Job = ScannerRequest & PromiseWithResolvers<ScannerReply['answer']>;

interface Thread {
  readonly worker: Worker;
  readonly jobs: Map<number, Job>;
}

/** A scanner on threads of its own. The first walks, and more start when there is much to read. */
export class ScannerPool implements Scanner {
  readonly #threadUrl: URL;
  readonly #roots: readonly string[];
  readonly #threads: Thread[] = [];
  readonly #waiting: Job[] = [];
  #jobCount = 0;
  #endedBy: Error | null = null;

  constructor(threadUrl: URL, roots: readonly string[]) {
    this.#threadUrl = threadUrl;
    this.#roots = roots;
  }

  walk(): Promise<FoundFolder[]> {
    return this.#ask(null) as Promise<FoundFolder[]>;
  }

  read(files: readonly FoundFile[]): Promise<ReadFile[]> {
    return this.#ask(files) as Promise<ReadFile[]>;
  }

  close(): void {
    this.#end(new Error('the scanner has been closed'));
  }

  #ask(files: ScannerRequest['files']): Job['promise'] {
    if (this.#endedBy) return Promise.reject(this.#endedBy);

    const job: Job = { id: this.#jobCount++, files, ...Promise.withResolvers() };
    // The walk keeps ahead of the reading, so that the total is soon known.
    if (files === null) this.#assign(this.#threads[0] ?? this.#startThread(), job);
    else this.#waiting.push(job);
    this.#dispatch();
    return job.promise;
  }

  #dispatch(): void {
    for (let job = this.#waiting[0]; job; job = this.#waiting[0]) {
      const thread = this.#freeThread();
      if (thread === undefined) return;
      this.#assign(thread, job);
      this.#waiting.shift();
    }
  }

  #freeThread(): Thread | undefined {
    const free = this.#threads.find(({ jobs }) => jobs.size < JOBS_PER_THREAD);
    return free ?? (this.#threads.length < MAX_THREADS ? this.#startThread() : undefined);
  }

  #startThread(): Thread {
    const worker = new Worker(this.#threadUrl, { name: 'scanner', workerData: this.#roots });
    const thread: Thread = { worker, jobs: new Map() };
    this.#threads.push(thread);

    worker
      .on('message', ({ id, answer }: ScannerReply) => {
        thread.jobs.get(id)?.resolve(answer);
        thread.jobs.delete(id);
        this.#dispatch();
      })
      .on('error', (error: Error) => this.#end(error))
      .on('exit', () => this.#end(new Error('the scanner stopped')));
    return thread;
  }

  #assign({ worker, jobs }: Thread, job: Job): void {
    jobs.set(job.id, job);
    worker.postMessage({ id: job.id, files: job.files } satisfies ScannerRequest);
  }

  #end(cause: Error): void {
    this.#endedBy ??= cause;
    for (const job of this.#waiting.splice(0)) job.reject(cause);
    for (const { worker, jobs } of this.#threads.splice(0)) {
      for (const job of jobs.values()) job.reject(cause);
      void worker.terminate();
    }
  }
}
