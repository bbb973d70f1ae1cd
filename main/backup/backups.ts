import { resolve } from 'node:path';
import { Thread } from '../threads/thread.ts';
import type { MadeBackup } from './back-up.ts';
import type { BackupCalls } from './backup.thread.ts';
import type { BackupSummary } from '../storage/backup-contents.ts';
import type { Restored } from './restore.ts';

/** Runs each job on a thread of its own. Each rejects with a message that names file and cause. */
export class Backups {
  readonly #threadUrl: URL;

  constructor(threadUrl: URL) {
    this.#threadUrl = threadUrl;
  }

  backUp(dataFolder: string, file: string): Promise<MadeBackup> {
    return this.#thread().callAndClose('backUp', resolve(dataFolder), resolve(file), Date.now());
  }

  checkBackup(file: string): Promise<BackupSummary> {
    return this.#thread().callAndClose('checkBackup', resolve(file));
  }

  /** Refuses while any Database is open on the data folder. */
  restore(dataFolder: string, file: string): Promise<Restored> {
    return this.#thread().callAndClose('restore', resolve(dataFolder), resolve(file), Date.now());
  }

  #thread(): Thread<BackupCalls> {
    return new Thread({ url: this.#threadUrl, name: 'backup' });
  }
}
