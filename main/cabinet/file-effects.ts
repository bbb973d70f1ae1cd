import { mkdir } from 'node:fs/promises';
import { shell } from 'electron';
import type { CabinetEvent, Effect } from '../../app/cabinet/events.ts';
import { messageOf } from '../../app/errors.ts';
import type { DataPaths } from '../paths.ts';
import { exportProfile, listProfileFiles, readProfile } from '../storage/profile-files.ts';

export type FileEffect = Extract<
  Effect,
  { kind: 'open-folder' | 'list-mapping-files' | 'export-mapping' | 'import-mapping' }
>;

const FAILURES: Readonly<Record<FileEffect['kind'], string>> = {
  'open-folder': 'The folder did not open',
  'list-mapping-files': 'The mappings folder cannot be read',
  'export-mapping': 'Nothing is exported',
  'import-mapping': 'Nothing is imported',
};

/** Does what the operator menu has asked of the disk, and resolves to what it should hear of it. */
export async function runFileEffect(
  effect: FileEffect,
  paths: DataPaths,
): Promise<CabinetEvent | null> {
  try {
    return await perform(effect, paths);
  } catch (error) {
    return { kind: 'notice', text: `${FAILURES[effect.kind]}: ${messageOf(error)}` };
  }
}

async function perform(effect: FileEffect, paths: DataPaths): Promise<CabinetEvent | null> {
  const folder = paths.mappingFiles;
  switch (effect.kind) {
    case 'open-folder': {
      const problem = await shell.openPath(paths[effect.folder]);
      if (problem) throw new Error(problem);
      return null;
    }
    case 'list-mapping-files':
      await mkdir(folder, { recursive: true });
      return { kind: 'machine', facts: { mappingFiles: await listProfileFiles(folder) } };
    case 'export-mapping': {
      const path = await exportProfile(folder, effect.name, effect.layout);
      return { kind: 'notice', text: `Exported to ${path}` };
    }
    case 'import-mapping': {
      const { device, file } = effect;
      return { kind: 'mapping-read', device, file, profile: await readProfile(folder, file) };
    }
  }
}
