import { existsSync } from 'node:fs';
import { mkdtemp, rmdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { messageOf } from '../../app/errors.ts';
import { english } from '../../app/ui-text.ts';
import type { Salvage } from '../storage/guarded-file.ts';
import { fault, passed, type Finding } from './finding.ts';

export function checkFile(check: string, path: string, parsed: Salvage<unknown>): Finding {
  if (parsed.isFromNewerRelease) {
    return fault(
      check,
      `${path} is from a newer Vblank, so changes will not be saved.`,
      'Update Vblank, or give this one a folder of its own with --data-dir.',
    );
  }
  if (parsed.problems.length > 0) {
    return fault(
      check,
      `${path}: ${parsed.problems.map(english).join('; ')}.`,
      'Mend the file, or start the cabinet: it keeps every good value and sets a copy aside.',
    );
  }
  return passed(
    check,
    existsSync(path) ? `${path} is in order.` : 'None are saved yet, so the defaults apply.',
  );
}

/** Really writes, since permission bits do not tell of a full disk or of Windows' access lists. */
export async function checkDataFolder(folder: string): Promise<Finding> {
  let nearest = folder;
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);

  try {
    await rmdir(await mkdtemp(join(nearest, '.doctor-')));
    return passed('data-folder', `${folder} can be ${nearest === folder ? 'written' : 'created'}.`);
  } catch (error) {
    return fault(
      'data-folder',
      `Nothing can be saved in ${folder}: ${messageOf(error)}`,
      `Make ${nearest} a folder that you may write to, with room, or name another with --data-dir.`,
    );
  }
}
