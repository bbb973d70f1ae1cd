import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import packageJson from '../../package.json' with { type: 'json' };
import { UiError } from '../../app/errors.ts';
import { t } from '../../app/ui-text.ts';
import { hasCopies } from '../sqlite/copies.ts';
import { failureAt, isDamage } from '../sqlite/failures.ts';
import { hasBytes, openForReading } from '../sqlite/sqlite-files.ts';
import {
  BACKUP_SCRATCH,
  checkLimits,
  isCarried,
  type BackupSummary,
} from '../storage/backup-contents.ts';
import { renameSync } from '../storage/rename.ts';
import { flushFolder, settleRestore } from '../storage/restore-swap.ts';
import { scratchFolder } from '../storage/scratch-folder.ts';
import { readHeadSync } from '../storage/text-file.ts';
import { DATABASES, inspect, type CarriedDatabase, type RowCounts } from './databases.ts';
import { listFiles } from './list-files.ts';
import { FORMAT_VERSION, summaryOf } from './manifest.ts';
import { repaired } from './repaired-files.ts';
import { writeZip } from './write-zip.ts';

export interface MadeBackup extends BackupSummary {
  /** Links, and files whose names a zip cannot hold. */
  readonly skipped: readonly string[];
}

/** Safe while a cabinet or a server runs. Until the backup is whole, `file` stays as it was. */
export async function backUp(dataFolder: string, file: string, nowMs: number): Promise<MadeBackup> {
  if (!statSync(dataFolder, { throwIfNoEntry: false })?.isDirectory()) {
    throw failureAt(dataFolder, t`there is no such data folder`);
  }

  try {
    checkDestination(dataFolder, file);
    settleRestore(dataFolder);
    const { files: found, skipped } = listFiles(dataFolder);

    // Beside the backup, since the data folder's disk may be full.
    await using scratch = await scratchFolder(dirname(file), BACKUP_SCRATCH);
    const counts: Partial<RowCounts> = {};
    const files = await Promise.all(found.map((each) => repaired(each, scratch.path)));
    for (const database of DATABASES.filter(({ name }) => isInUse(join(dataFolder, name)))) {
      const { name } = database;
      const path = join(scratch.path, name);
      Object.assign(counts, takeSnapshot(database, join(dataFolder, name), path));
      files.unshift({ name, path, bytes: statSync(path).size });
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
    throw failureAt(file, error);
  }
}

function checkDestination(dataFolder: string, file: string): void {
  const existing = statSync(file, { throwIfNoEntry: false });
  if (existing?.isFile() === false) throw new UiError(t`this is a folder or a device, not a file`);
  const name = relative(
    realpathSync(dataFolder),
    join(realpathSync(dirname(file)), basename(file)),
  );
  if (isCarried(name.replaceAll(sep, '/').replace(/-(wal|shm)$/, ''))) {
    throw new UiError(t`a backup cannot lie among the files that it carries`);
  }
  const isZip = (): boolean => /\.zip$/i.test(file) || readHeadSync(file, 2).toString() === 'PK';
  if (existing?.size && !isZip())
    throw new UiError(t`this file is no backup, so it is not replaced`);
}

function isInUse(database: string): boolean {
  if (!hasBytes(database) && hasCopies(database))
    throw failureAt(database, t`it is empty or gone, so start Vblank once to have it rebuilt`);
  return hasBytes(database);
}

/** One transaction reads it all, so others may write meanwhile. */
function takeSnapshot(
  database: CarriedDatabase,
  source: string,
  snapshot: string,
): Partial<RowCounts> {
  let isSourceSound = false;
  try {
    using db = openForReading(source);
    database.checkVersion(db);
    isSourceSound = true;
    db.prepare('VACUUM INTO ?').run(snapshot);
    return inspect(database, snapshot);
  } catch (error) {
    throw isSourceSound && !isDamage(error) ? error : failureAt(source, error);
  }
}
