import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import packageJson from '../../package.json' with { type: 'json' };
import { checkVersion } from '../database/records-file.ts';
import { failureAt, isDamage } from '../sqlite/failures.ts';
import { hasBytes, openForReading } from '../sqlite/sqlite-files.ts';
import {
  BACKUP_SCRATCH,
  checkLimits,
  isCarried,
  RECORDS_NAME,
  type BackupSummary,
} from '../storage/backup-contents.ts';
import { renameSync } from '../storage/rename.ts';
import { flushFolder, settleRestore } from '../storage/restore-swap.ts';
import { scratchFolder } from '../storage/scratch-folder.ts';
import { listFiles } from './list-files.ts';
import { FORMAT_VERSION, inspectRecords, NO_RECORDS, summaryOf } from './manifest.ts';
import { writeZip } from './write-zip.ts';

export interface MadeBackup extends BackupSummary {
  /** Links, and files whose names a zip cannot hold. */
  readonly skipped: readonly string[];
}

/** Safe while a cabinet runs. Until the backup is whole, `file` stays as it was. */
export async function backUp(dataFolder: string, file: string, nowMs: number): Promise<MadeBackup> {
  if (!statSync(dataFolder, { throwIfNoEntry: false })?.isDirectory()) {
    throw failureAt(dataFolder, 'there is no such data folder');
  }

  try {
    checkDestination(dataFolder, file);
    settleRestore(dataFolder);
    const { files, skipped } = listFiles(dataFolder);

    // Beside the backup, since the data folder's disk may be full.
    await using scratch = await scratchFolder(dirname(file), BACKUP_SCRATCH);
    const records = join(dataFolder, RECORDS_NAME);
    let counts = NO_RECORDS;
    if (hasBytes(records)) {
      const path = join(scratch.path, RECORDS_NAME);
      takeSnapshot(records, path);
      counts = inspectRecords(path);
      files.unshift({ name: RECORDS_NAME, path, bytes: statSync(path).size });
    }
    checkLimits(files);

    const partial = join(scratch.path, 'partial.zip');
    const heading = {
      formatVersion: FORMAT_VERSION,
      madeAtMs: nowMs,
      release: packageJson.version,
    } as const;
    const manifest = writeZip(partial, files, heading);
    renameSync(partial, file);
    flushFolder(dirname(file));
    return { ...summaryOf(manifest, counts), skipped };
  } catch (error) {
    throw failureAt(isDamage(error) ? join(dataFolder, RECORDS_NAME) : file, error);
  }
}

function checkDestination(dataFolder: string, file: string): void {
  if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) {
    throw new Error('this is a folder or a device, not a file');
  }
  const name = relative(
    realpathSync(dataFolder),
    join(realpathSync(dirname(file)), basename(file)),
  );
  if (isCarried(name.replaceAll(sep, '/').replace(/-(wal|shm)$/, ''))) {
    throw new Error('a backup cannot lie among the files that it carries');
  }
}

/** One transaction reads it all, so a cabinet may write meanwhile. */
function takeSnapshot(records: string, snapshot: string): void {
  let isSourceSound = false;
  try {
    using db = openForReading(records);
    checkVersion(db);
    isSourceSound = true;
    db.prepare('VACUUM INTO ?').run(snapshot);
  } catch (error) {
    throw isSourceSound ? error : failureAt(records, error);
  }
}
