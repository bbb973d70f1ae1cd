import { resolve } from 'node:path';
import { messageOf } from '../../app/errors.ts';
import { startSqliteThread } from '../database/sqlite-thread.ts';
import type { MadeBackup } from './back-up.ts';
import type { BackupSummary } from './contents.ts';
import type { Restored } from './restore.ts';

export type Job =
  | { readonly kind: 'back-up' | 'restore'; readonly dataFolder: string; readonly file: string }
  | { readonly kind: 'check'; readonly file: string };

export type Outcome = { readonly value: unknown } | { readonly failure: string };

/** Runs each job on a thread of its own. Each rejects with a message that names file and cause. */
export class Backups {
  readonly #threadUrl: URL;

  constructor(threadUrl: URL) {
    this.#threadUrl = threadUrl;
  }

  backUp(dataFolder: string, file: string): Promise<MadeBackup> {
    return this.#run({ kind: 'back-up', dataFolder: resolve(dataFolder), file: resolve(file) });
  }

  checkBackup(file: string): Promise<BackupSummary> {
    return this.#run({ kind: 'check', file: resolve(file) });
  }

  /** Refuses while any Database is open on the data folder. */
  restore(dataFolder: string, file: string): Promise<Restored> {
    return this.#run({ kind: 'restore', dataFolder: resolve(dataFolder), file: resolve(file) });
  }

  #run<Result>(job: Job): Promise<Result> {
    let outcome: Outcome = { failure: `${job.file}: the backup thread has stopped` };

    return new Promise((resolve, reject) => {
      startSqliteThread(this.#threadUrl, 'backup', job)
        .on('message', (message: Outcome) => (outcome = message))
        .on('error', (error) => (outcome = { failure: `${job.file}: ${messageOf(error)}` }))
        .on('exit', () => {
          if ('value' in outcome) resolve(outcome.value as Result);
          else reject(new Error(outcome.failure));
        });
    });
  }
}
