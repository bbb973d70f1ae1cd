import { dirname, resolve } from 'node:path';
import { UiError } from '../../app/errors.ts';
import { t } from '../../app/ui-text.ts';
import { BACKUP_SCRATCH, type BackupSummary } from '../storage/backup-contents.ts';
import { removeOwnScratch } from '../storage/scratch-folder.ts';
import { Thread } from '../threads/thread.ts';
import type { MadeBackup } from './back-up.ts';
import type { BackupCalls } from './backup.thread.ts';
import type { Restored } from './restore.ts';

/** Runs each job on a thread of its own. Each rejects with a message that names file and cause. */
export class Backups {
  readonly #threadUrl: URL;

  constructor(threadUrl: URL) {
    this.#threadUrl = threadUrl;
  }

  /** One that is stopped leaves nothing behind. */
  async backUp(dataFolder: string, file: string, signal: AbortSignal): Promise<MadeBackup> {
    const thread = this.#thread();
    const stop = (): void => thread.stop(new UiError(t`${file}: the backup was stopped`));
    signal.addEventListener('abort', stop);
    try {
      return await thread.callAndClose('backUp', resolve(dataFolder), resolve(file), Date.now());
    } finally {
      signal.removeEventListener('abort', stop);
      await removeOwnScratch(dirname(resolve(file)), BACKUP_SCRATCH);
    }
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
