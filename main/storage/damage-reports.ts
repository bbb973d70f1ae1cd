// What the operator is told of a damaged file. It lies beside that file until it is dismissed.
import { readdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { uiTextSchema } from '../../app/ui-text-schema.ts';
import type { UiText } from '../../app/ui-text.ts';
import { readText, SMALL_FILE_BYTES } from './text-file.ts';

export const COPIES_FOLDER = 'copies';
const REPORT_NAME = /\.damaged-\d+\.\w+\.report$/;

/** Where the last good versions of a file are kept. */
export function copiesFolderOf(path: string): string {
  return join(dirname(path), COPIES_FOLDER);
}

export function reportPathOf(setAsidePath: string): string {
  return `${setAsidePath}.report`;
}

export async function readDamageReports(dataFolder: string): Promise<UiText[]> {
  const read = (path: string): Promise<UiText> =>
    readText(path, SMALL_FILE_BYTES)
      .then((json) => uiTextSchema.parse(JSON.parse(json)))
      .catch(() => '');
  return (await Promise.all((await reportsIn(dataFolder)).map(read))).filter(Boolean);
}

export async function dismissDamageReports(dataFolder: string): Promise<void> {
  for (const path of await reportsIn(dataFolder)) await rm(path, { force: true });
}

async function reportsIn(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch(() => []);
  return names
    .filter((name) => REPORT_NAME.test(name))
    .sort()
    .map((name) => join(folder, name));
}
