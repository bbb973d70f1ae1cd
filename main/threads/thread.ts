import type { ResourceLimits, Worker } from 'node:worker_threads';
import { createBirpc, type BirpcReturn } from 'birpc';
import { textOf, UiError } from '../../app/errors.ts';
import { t, type UiText } from '../../app/ui-text.ts';
import { CLOSE, isOfCall } from '../../native-io/threads/serve.ts';
import { endsWithin } from './ends-within.ts';
import { startStoppable, stopThread } from './stop-thread.ts';

/** A thread's calls by name. Arguments and answers are plain data. */
export type Calls<Service> = Record<keyof Service, (...args: never[]) => unknown>;
export type Answer<Call extends (...args: never[]) => unknown> = Promise<Awaited<ReturnType<Call>>>;

/** V8 would let short-lived objects take many times as much, and pause longer to sweep them. */
export const SMALL_YOUNG_HEAP: ResourceLimits = { maxYoungGenerationSizeMb: 3 };

const CLOSE_LIMIT_MS = 2000;

export interface ThreadOptions<Report = never> {
  /** Of a script that calls `serve`. */
  readonly url: URL;
  readonly name: string;
  readonly workerData?: unknown;
  readonly resourceLimits?: ResourceLimits;
  /** What the thread posts unasked. */
  readonly onReport?: (report: Report) => void;
  /** It has ended without `stop`. */
  readonly onDied?: (error: ThreadStopped) => void;
}

/** A call rejects with this if its thread ends first. */
export class ThreadStopped extends UiError {}

/** `serve` sends only the text of an error. */
interface SentAnswer {
  readonly e?: { readonly text: UiText };
}

function withError(answer: SentAnswer): object {
  return answer.e ? { ...answer, e: new UiError(answer.e.text) } : answer;
}

/** One life of a worker thread. `SupervisedThread` and `ThreadPool` start the next. */
export class Thread<Service extends Calls<Service>, Command = never, Report = never> {
  /** It never resolves for a thread that is stuck in native code, as on a disk that hangs. */
  readonly exited: Promise<unknown>;

  readonly #worker: Worker;
  readonly #rpc: BirpcReturn<object, object, false>;
  #stopError: Error | null = null;

  constructor({ url, onReport, onDied, ...options }: ThreadOptions<Report>) {
    // node:sqlite would warn on our standard error that it is experimental.
    const execArgv = ['--disable-warning=ExperimentalWarning'];
    const worker = (this.#worker = startStoppable(url, { ...options, execArgv }));

    let onAnswer: (message: unknown) => void;
    this.#rpc = createBirpc(
      {},
      {
        proxify: false,
        timeout: -1,
        on: (listener) => void (onAnswer = listener),
        post: (message) => worker.postMessage(message),
      },
    );
    worker.on('message', (message) => {
      if (isOfCall(message)) onAnswer(withError(message as SentAnswer));
      else if (!this.#stopError) onReport?.(message as Report);
    });

    let cause: unknown = t`it ended by itself`;
    worker.on('error', (error: unknown) => (cause = error));
    this.exited = new Promise((resolve) => worker.once('exit', resolve));
    worker.once('exit', () => {
      if (this.#stopError) return;
      const error = new ThreadStopped(textOf(cause), { cause });
      this.stop(error);
      onDied?.(error);
    });
  }

  call<Name extends keyof Service>(
    name: Name,
    ...args: Parameters<Service[Name]>
  ): Answer<Service[Name]> {
    if (this.#stopError) return Promise.reject(this.#stopError);
    return this.#rpc.$callRaw({ method: String(name), args }) as Answer<Service[Name]>;
  }

  /** For a thread that has this one job. */
  callAndClose<Name extends keyof Service>(
    name: Name,
    ...args: Parameters<Service[Name]>
  ): Answer<Service[Name]> {
    return this.call(name, ...args).finally(() => this.close());
  }

  send(command: Command): void {
    this.#worker.postMessage(command);
  }

  /** Resolves once it runs any script, which it does not while it waits for a disk. */
  async awaitSignOfLife(): Promise<void> {
    await this.#worker.cpuUsage();
  }

  /** Asks it to end, and stops it if it has not in time. */
  async close(limitMs = CLOSE_LIMIT_MS): Promise<void> {
    this.#worker.postMessage(CLOSE);
    await endsWithin(limitMs, this.exited);
    this.stop(new ThreadStopped(t`it has been closed`));
  }

  /** Open calls reject with `error`. Nothing waits for the thread's end, which may never come. */
  stop(error: Error): void {
    if (this.#stopError) return;
    this.#stopError = error;
    this.#rpc.$close(error);
    void stopThread(this.#worker);
    this.#worker.unref();
  }
}
