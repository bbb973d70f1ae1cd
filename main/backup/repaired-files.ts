import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { salvage, type FileFormat } from '../storage/guarded-file.ts';
import { LISTS_FORMAT } from '../storage/lists-file.ts';
import { MAPPINGS_FORMAT } from '../storage/mappings-file.ts';
import { SETTINGS_FORMAT } from '../storage/parse-settings.ts';
import type { FoundFile } from './list-files.ts';

const FORMATS: Readonly<Record<string, FileFormat<unknown>>> = {
  'settings.json': SETTINGS_FORMAT,
  'mappings.json': MAPPINGS_FORMAT,
  'lists.json': LISTS_FORMAT,
};

/** A backup lacks the copy that repairs a damaged file, so it carries what the cabinet would read. */
export async function repaired(file: FoundFile, scratchFolder: string): Promise<FoundFile> {
  const format = FORMATS[file.name];
  if (!format) return file;
  const { value, problems, lastGood, isFromNewerRelease } = await salvage(file.path, format);
  if (problems.length === 0 || !lastGood || isFromNewerRelease) return file;

  const path = join(scratchFolder, file.name);
  writeFileSync(path, JSON.stringify(format.toJson(value), null, 2));
  return { ...file, path, bytes: statSync(path).size };
}
