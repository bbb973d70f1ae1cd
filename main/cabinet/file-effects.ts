import { mkdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { shell } from 'electron';
import { textOf, UiError } from '../../app/errors.ts';
import { t, type UiText } from '../../app/ui-text.ts';
import { Backups } from '../backup/backups.ts';
import { tellFacts, type CabinetPort, type Handlers } from '../effects.ts';
import { localStamp } from '../local-time.ts';
import { dataPaths, threadUrl } from '../paths.ts';
import { dismissDamageReports } from '../storage/damage-reports.ts';
import { listFolder, listPath, listPlaces } from '../storage/list-folder.ts';
import { exportProfile, listProfileFiles, readProfile } from '../storage/profile-files.ts';

type FileEffect =
  | 'dismissDamage'
  | 'openFolder'
  | 'listFolder'
  | 'listMappingFiles'
  | 'readMappingFile'
  | 'exportMapping'
  | 'backUp'
  | 'restore';

function failingAs<Args extends unknown[], Answer>(
  failure: UiText,
  work: (...args: Args) => Promise<Answer>,
): (...args: Args) => Promise<Answer> {
  return (...args) =>
    work(...args).catch((cause: unknown) => {
      throw new UiError(t`${failure}: ${textOf(cause)}`, { cause });
    });
}

/** What the operator menu asks of the disk. */
export function fileEffects(
  cabinet: CabinetPort,
  dataFolder: string,
  quitAndRestore: (file: string) => void,
): Handlers<FileEffect> {
  const paths = dataPaths(dataFolder);
  const backups = new Backups(threadUrl('backup'));
  let lastFolder = homedir();

  return {
    dismissDamage: failingAs(t`The warning cannot be dismissed`, async () => {
      await dismissDamageReports(dataFolder);
      tellFacts(cabinet, 'machine', { damage: [] });
    }),
    openFolder: failingAs(t`The folder did not open`, async (folder) => {
      await mkdir(paths[folder], { recursive: true });
      const problem = await shell.openPath(paths[folder]);
      if (problem) throw new Error(problem);
    }),
    listFolder: failingAs(t`The folder cannot be read`, async ({ path, endings }) => {
      // The last one may have been on a drive that has gone since.
      const listing = await (path === null
        ? listFolder(lastFolder, endings).catch(() => listFolder(homedir(), endings))
        : listPath(path, endings));
      lastFolder = listing.path;
      return path === null ? { ...listing, places: await listPlaces() } : listing;
    }),
    async listMappingFiles() {
      await mkdir(paths.mappingFiles, { recursive: true });
      return listProfileFiles(paths.mappingFiles);
    },
    readMappingFile: ({ file }) => readProfile(paths.mappingFiles, file),
    exportMapping: failingAs(t`Nothing is exported`, async ({ name, layout }) => {
      cabinet.warn(t`Exported to ${await exportProfile(paths.mappingFiles, name, layout)}`);
    }),
    backUp: failingAs(t`Nothing is backed up`, async ({ folder }, { signal }) => {
      const file = join(folder, `vblank-${localStamp(new Date())}.zip`);
      cabinet.warn(t`Backing up to ${file}`);
      await backups.backUp(dataFolder, file, signal);
      cabinet.warn(t`Backed up to ${file}`);
    }),
    restore: failingAs(t`Nothing is restored`, async ({ file }) => {
      cabinet.warn(t`Checking ${file}`);
      await backups.checkBackup(file);
      quitAndRestore(file);
    }),
  };
}
