import { mkdirSync, rmSync, statfsSync } from 'node:fs';
import { join } from 'node:path';
import { UiError } from '../../app/errors.ts';
import { t } from '../../app/ui-text.ts';
import { dataPaths } from '../paths.ts';
import { failureAt } from '../sqlite/failures.ts';
import { isOpenElsewhere } from '../sqlite/sqlite-files.ts';
import type { BackupSummary } from '../storage/backup-contents.ts';
import { salvage } from '../storage/guarded-file.ts';
import { SETTINGS_FORMAT } from '../storage/parse-settings.ts';
import { replaceFile } from '../storage/replace-file.ts';
import { complete, INCOMING, settleRestore, swap } from '../storage/restore-swap.ts';
import { checkBackup, unpack } from './read-backup.ts';

export interface Restored extends BackupSummary {
  /** The folder that now holds what was replaced. */
  readonly keptIn: string;
}

/** Changes nothing unless the whole backup is sound and nothing that it replaces is in use. */
export async function restore(dataFolder: string, file: string, nowMs: number): Promise<Restored> {
  const summary = await checkBackup(file);
  const incoming = join(dataFolder, INCOMING);

  try {
    refuseIfRunning(dataFolder, summary);
    settleRestore(dataFolder);
    rmSync(incoming, { recursive: true, force: true });
    mkdirSync(incoming, { recursive: true });
  } catch (error) {
    throw failureAt(dataFolder, error);
  }

  try {
    refuseUnlessRoom(dataFolder, summary.bytes);
    await unpack(file, incoming, () => true);
    await keepOwnLibrary(dataFolder, incoming);
    // Unpacking can take minutes.
    refuseIfRunning(dataFolder, summary);
    return { ...summary, keptIn: complete(swap(dataFolder, nowMs)) };
  } catch (error) {
    settleRestore(dataFolder);
    rmSync(incoming, { recursive: true, force: true });
    throw failureAt(dataFolder, error);
  }
}

/** Vblank runs the library that this setting names, so it belongs to the machine and not to a backup. */
async function keepOwnLibrary(dataFolder: string, incoming: string): Promise<void> {
  const path = dataPaths(incoming).settings;
  const { portAudioLibrary } = (await salvage(dataPaths(dataFolder).settings, SETTINGS_FORMAT))
    .value;
  const { value } = await salvage(path, SETTINGS_FORMAT);
  if (value.portAudioLibrary === portAudioLibrary) return;

  const json = SETTINGS_FORMAT.toJson({ ...value, portAudioLibrary });
  await replaceFile(path, `${JSON.stringify(json, null, 2)}\n`);
}

function refuseIfRunning(dataFolder: string, { serverScores }: BackupSummary): void {
  const { records, library, scores } = dataPaths(dataFolder);
  if ([records, library].some(isOpenElsewhere))
    throw new UiError(t`Vblank is running on this data folder; quit it first`);
  if (serverScores !== null && isOpenElsewhere(scores))
    throw new UiError(t`the score server is running on this data folder; stop it first`);
}

function refuseUnlessRoom(dataFolder: string, bytes: number): void {
  const { bavail, bsize } = statfsSync(dataFolder);
  if (bavail * bsize < bytes) {
    throw new UiError(t`the disk has no room for the backup's ${Math.ceil(bytes / 2 ** 20)} MiB`);
  }
}
