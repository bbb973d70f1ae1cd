import { textOf, UiError } from '../../app/errors.ts';
import { t } from '../../app/ui-text.ts';
import type { DatabaseSetup } from '../library/library-service.ts';
import { dataPaths, type DataPaths } from '../paths.ts';
import { SupervisedThread } from '../threads/supervised-thread.ts';
import { ThreadStopped } from '../threads/thread.ts';
import type { Call, DatabaseCalls, DatabaseNews, FromThread, Write } from './messages.ts';
import { UnsavedWrites } from './unsaved-writes.ts';

export const CLOSE_DEADLINE_MS = 4000;
const CLOSED = t`the database is closed`;

/** Holds each write until the thread has saved it, and gives it to the next if that one dies. */
export class DatabaseThread {
  readonly #paths: DataPaths;
  readonly #onNews: (news: DatabaseNews) => void;
  readonly #unsaved: UnsavedWrites;
  readonly #thread: SupervisedThread<DatabaseCalls, Write, FromThread>;
  #closing: Promise<void> | null = null;
  #writeCount = 0;

  constructor(url: URL, setup: DatabaseSetup, onNews: (news: DatabaseNews) => void) {
    this.#paths = dataPaths(setup.dataFolder);
    this.#onNews = onNews;
    this.#unsaved = new UnsavedWrites((problem) => onNews({ kind: 'storage', problem }));
    this.#thread = new SupervisedThread({
      url,
      name: 'database',
      // One that waits for the disk still holds its locks, so a successor could do no better.
      heartbeat: 'none',
      workerData: () => setup,
      firstCommands: () => this.#unsaved.all(),
      onReport: (report) => this.#receive(report),
      onStopped: () => onNews({ kind: 'scan', progress: null }),
    });
  }

  write(request: Omit<Write, 'number'>): Promise<void> {
    const write = { ...request, number: ++this.#writeCount };
    try {
      if (this.#closing) throw new UiError(CLOSED);
      this.#thread.ensureRunning().send(write);
    } catch (error) {
      this.#onNews({ kind: 'notice', text: t`A record cannot be kept: ${textOf(error)}.` });
      return Promise.resolve();
    }
    return this.#unsaved.hold(write);
  }

  async call(call: Call): Promise<unknown> {
    try {
      return await this.#thread.call('call', call);
    } catch (error) {
      if (!(error instanceof ThreadStopped)) throw error;
      const cause = this.#closing ? CLOSED : t`the database thread has stopped: ${error.text}`;
      throw new UiError(t`${this.#paths[call.service]}: ${cause}`, { cause: error });
    }
  }

  /** A thread that dies leaves its log, by which the next knows that a copy is due. */
  async copyIfChanged(): Promise<void> {
    await this.#thread.call('copyIfChanged').catch(() => undefined);
  }

  close(): Promise<void> {
    if (!this.#closing && this.#unsaved.all().length > 0) this.#thread.ensureRunning();
    return (this.#closing ??= this.#thread.close(CLOSE_DEADLINE_MS));
  }

  #receive(report: FromThread): void {
    switch (report.kind) {
      case 'tried':
        return this.#unsaved.onTried(report.number);
      case 'saved':
        return this.#unsaved.onSaved(report.number);
      case 'news':
        if (report.news.kind !== 'storage') return this.#onNews(report.news);
        return this.#unsaved.onDiskProblem(report.news.problem);
    }
  }
}
