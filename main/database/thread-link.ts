import type { Worker } from 'node:worker_threads';
import { messageOf } from '../../app/errors.ts';
import { log } from '../log.ts';
import { dataPaths } from '../paths.ts';
import type { Call, FromThread, ToThread, Write } from './messages.ts';
import type { DatabaseNews, DatabaseSetup } from './services.ts';
import { startSqliteThread } from './sqlite-thread.ts';
import { UnsavedWrites } from './unsaved-writes.ts';

export const CLOSE_DEADLINE_MS = 4000;
export const RESTART_DELAY_MS = 500;

type Unnumbered<Request> = Request extends unknown ? Omit<Request, 'number'> : never;

interface OpenCall {
  readonly service: Call['service'];
  readonly resolve: (value: unknown) => void;
  readonly reject: (error: Error) => void;
}

/** Keeps a database thread running, and holds each write until that has saved it. */
export class ThreadLink {
  readonly #url: URL;
  readonly #setup: DatabaseSetup;
  readonly #onNews: (news: DatabaseNews) => void;
  readonly #unsaved: UnsavedWrites;
  readonly #calls = new Map<number, OpenCall>();
  #thread: Worker | null = null;
  #closing: Promise<void> | null = null;
  #restartTimer: NodeJS.Timeout | undefined;
  #lastNumber = 0;

  constructor(url: URL, setup: DatabaseSetup, onNews: (news: DatabaseNews) => void) {
    this.#url = url;
    this.#setup = setup;
    this.#onNews = onNews;
    this.#unsaved = new UnsavedWrites((problem) => onNews({ kind: 'storage', problem }));
    this.#running();
  }

  write(request: Unnumbered<Write>): Promise<void> {
    const write = { ...request, number: ++this.#lastNumber };
    try {
      this.#post({ kind: 'write', write });
    } catch (error) {
      this.#onNews({ kind: 'notice', text: `A record cannot be kept: ${messageOf(error)}.` });
      return Promise.resolve();
    }
    return this.#unsaved.hold(write);
  }

  call(request: Unnumbered<Call>): Promise<unknown> {
    const call = { ...request, number: ++this.#lastNumber };
    return new Promise((resolve, reject) => {
      if (this.#closing) throw this.#errorOf(call.service, 'the database is closed');
      this.#post({ kind: 'call', call });
      this.#calls.set(call.number, { service: call.service, resolve, reject });
    });
  }

  close(): Promise<void> {
    return (this.#closing ??= this.#endThread());
  }

  async #endThread(): Promise<void> {
    clearTimeout(this.#restartTimer);
    if (!this.#thread && this.#unsaved.all().length === 0) return;

    const thread = this.#running();
    thread.postMessage({ kind: 'close' } satisfies ToThread);
    const hasEnded = await new Promise<boolean>((resolve) => {
      const deadline = setTimeout(() => resolve(false), CLOSE_DEADLINE_MS);
      thread.once('exit', () => {
        clearTimeout(deadline);
        resolve(true);
      });
    });
    if (hasEnded) return;

    // A thread that waits for the disk ends only once that answers.
    void thread.terminate();
    thread.unref();
    this.#rejectCalls('the database is closed');
  }

  #post(message: ToThread): void {
    if (this.#closing) throw new Error('the database is closed');
    this.#running().postMessage(message);
  }

  #running(): Worker {
    if (this.#thread) return this.#thread;

    const thread = startSqliteThread(this.#url, 'database', this.#setup);
    let cause = 'the database thread has stopped';
    thread.on('message', (message: FromThread) => this.#receive(message));
    thread.on('error', (error) => (cause = `the database thread has failed: ${messageOf(error)}`));
    thread.on('exit', () => this.#onExit(cause));
    for (const write of this.#unsaved.all()) {
      thread.postMessage({ kind: 'write', write } satisfies ToThread);
    }
    return (this.#thread = thread);
  }

  #onExit(cause: string): void {
    this.#thread = null;
    if (this.#closing) return this.#rejectCalls('the database is closed');

    log.error(`The database thread starts again: ${cause}`);
    this.#rejectCalls(cause);
    clearTimeout(this.#restartTimer);
    this.#restartTimer = setTimeout(() => this.#running(), RESTART_DELAY_MS);
    this.#onNews({ kind: 'scan', progress: null });
  }

  #receive(message: FromThread): void {
    switch (message.kind) {
      case 'tried':
        return this.#unsaved.onTried(message.number);
      case 'saved':
        return this.#unsaved.onSaved(message.number);
      case 'answer':
        return this.#takeCall(message.number)?.resolve(message.value);
      case 'failure':
        return this.#takeCall(message.number)?.reject(new Error(message.message));
      case 'news':
        if (message.news.kind !== 'storage') return this.#onNews(message.news);
        return this.#unsaved.onDiskProblem(message.news.problem);
    }
  }

  #takeCall(number: number): OpenCall | undefined {
    const call = this.#calls.get(number);
    this.#calls.delete(number);
    return call;
  }

  #rejectCalls(cause: string): void {
    for (const { service, reject } of this.#calls.values()) reject(this.#errorOf(service, cause));
    this.#calls.clear();
  }

  #errorOf(service: Call['service'], cause: string): Error {
    return new Error(`${dataPaths(this.#setup.dataFolder)[service]}: ${cause}`);
  }
}
