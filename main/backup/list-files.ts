import { lstatSync, readdirSync, statSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { UiError } from '../../app/errors.ts';
import { t } from '../../app/ui-text.ts';
import { CARRIED_FILES, CARRIED_FOLDERS, isCarried } from '../storage/backup-contents.ts';

export interface FoundFile {
  /** In the zip. */
  readonly name: string;
  readonly path: string;
  readonly bytes: number;
}

/** What stands for the bytes of a name that are not UTF-8. */
const UNREADABLE = '\uFFFD';

/** All that a backup carries except the records, and the names of what it cannot carry. */
export function listFiles(dataFolder: string): { files: FoundFile[]; skipped: string[] } {
  const files: FoundFile[] = [];
  const skipped: string[] = [];

  function visit(name: string, look: (path: string) => Stats | undefined): void {
    const path = join(dataFolder, name);
    const stats = look(path);
    if (stats?.isDirectory()) {
      for (const child of readdirSync(path).sort()) visit(`${name}/${child}`, lookAtLink);
    } else if (stats?.isFile() && isCarried(name)) {
      files.push({ name, path, bytes: stats.size });
    } else if (stats || name.includes(UNREADABLE)) {
      skipped.push(name);
    }
  }

  // A link is followed only at the top: further down it leads out of the data folder, or in a circle.
  for (const name of [...CARRIED_FILES, ...CARRIED_FOLDERS]) visit(name, lookThroughLink);
  return { files, skipped };
}

function lookAtLink(path: string): Stats | undefined {
  return lstatSync(path, { throwIfNoEntry: false });
}

function lookThroughLink(path: string): Stats | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats && lookAtLink(path))
    throw new UiError(t`${path} is a link to nothing: plug its drive in, or delete the link`);
  return stats;
}
