import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { Layout } from '../../app/devices/mapping/layout.ts';
import {
  PROFILE_FORMAT_VERSION,
  profileSchema,
  type Profile,
} from '../../app/devices/mapping/profile.ts';
import { firstAndRest, UiError } from '../../app/errors.ts';
import { t } from '../../app/ui-text.ts';
import { describeIssues, parseLeniently } from './lenient-json.ts';
import { errorCodeOf, fileError, readText, SMALL_FILE_BYTES } from './text-file.ts';

const LONGEST_NAME = 60;

const newerSchema = z.object({ formatVersion: z.number().gt(PROFILE_FORMAT_VERSION) });

/** All or nothing: half a layout would be worse than the one that it replaces. */
export function parseProfile(text: string): Profile {
  const { value, syntaxProblem } = parseLeniently(text);
  if (syntaxProblem) throw new UiError(syntaxProblem);
  if (newerSchema.safeParse(value).success) throw new UiError(t`it is from a newer Vblank`);

  const { data, error } = profileSchema.safeParse(value);
  if (error) throw new UiError(firstAndRest(describeIssues(error)));
  return data;
}

export async function readProfile(folder: string, file: string): Promise<Profile> {
  try {
    return parseProfile(await readText(join(folder, file), SMALL_FILE_BYTES));
  } catch (error) {
    throw fileError(file, error);
  }
}

export async function listProfileFiles(folder: string): Promise<string[]> {
  // Hidden files are what editors and macOS leave beside the real ones.
  return (await readdir(folder)).filter((name) => /^[^.].*\.json$/i.test(name)).sort();
}

export async function readProfiles(folder: string): Promise<Profile[]> {
  return Promise.all((await listProfileFiles(folder)).map((file) => readProfile(folder, file)));
}

/** Never overwrites a file. Resolves to the path of the new one. */
export async function exportProfile(folder: string, name: string, layout: Layout): Promise<string> {
  const shortName = name.slice(0, LONGEST_NAME);
  const stem = `${shortName.replace(/[^\p{Letter}\p{Number}]+/gu, '-')}-layout`.replace(/^-/, '');
  const profile = { formatVersion: PROFILE_FORMAT_VERSION, name: shortName, layout };
  await mkdir(folder, { recursive: true });

  for (let number = 1; ; number++) {
    const path = join(folder, `${stem}${number === 1 ? '' : `-${number}`}.json`);
    try {
      await writeFile(path, `${JSON.stringify(profile, null, 2)}\n`, { flag: 'wx', flush: true });
      return path;
    } catch (error) {
      if (errorCodeOf(error) !== 'EEXIST') throw error;
    }
  }
}
