// Does one job and ends. SQLite's checks block for as long as they read.
import { parentPort, workerData } from 'node:worker_threads';
import { messageOf } from '../../app/errors.ts';
import { backUp } from './back-up.ts';
import type { Job, Outcome } from './backups.ts';
import { checkBackup } from './read-backup.ts';
import { restore } from './restore.ts';

function perform(job: Job): Promise<unknown> {
  switch (job.kind) {
    case 'back-up':
      return backUp(job.dataFolder, job.file, Date.now());
    case 'check':
      return checkBackup(job.file);
    case 'restore':
      return restore(job.dataFolder, job.file, Date.now());
  }
}

const outcome: Outcome = await perform(workerData as Job).then(
  (value) => ({ value }),
  (error: unknown) => ({ failure: messageOf(error) }),
);
parentPort?.postMessage(outcome);
