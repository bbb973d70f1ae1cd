import { constants, copyFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { messageOf } from '../../app/errors.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../app/settings/settings.ts';
import { JsonWriter } from './json-writer.ts';
import { parseSettings, SETTINGS_FORMAT_VERSION, type ParsedSettings } from './parse-settings.ts';
import { decodeText, errorCodeOf, readBytes } from './text-file.ts';

const LIMIT_BYTES = 2 ** 20;
const MOST_PROBLEMS_NAMED = 5;

/** Reads the settings and changes nothing on the disk. A missing file means the defaults. */
export async function readSettings(path: string): Promise<ParsedSettings> {
  try {
    return parseSettings(decodeText(await readBytes(path, LIMIT_BYTES)));
  } catch (error) {
    const problems = errorCodeOf(error) === 'ENOENT' ? [] : [messageOf(error)];
    return { settings: DEFAULT_SETTINGS, problems, isFromNewerRelease: false };
  }
}

/** The settings file of a running cabinet. It never overwrites what it could not read whole. */
export class SettingsStore {
  readonly initial: Settings;
  readonly #writer: JsonWriter | null;

  private constructor(initial: Settings, writer: JsonWriter | null) {
    this.initial = initial;
    this.#writer = writer;
  }

  static async open(path: string, warn: (text: string) => void): Promise<SettingsStore> {
    const { settings, problems, isFromNewerRelease } = await readSettings(path);
    const name = basename(path);

    if (isFromNewerRelease) {
      warn(`${name} is from a newer Vblank. It is left untouched, so changes will not be saved.`);
      return new SettingsStore(settings, null);
    }

    const onError = (error: unknown): void => warn(`${name} cannot be saved: ${messageOf(error)}`);
    const store = new SettingsStore(settings, new JsonWriter(path, onError));
    if (problems.length === 0) return store;

    const damage = `${name}: ${problems.slice(0, MOST_PROBLEMS_NAMED).join('; ')}.`;
    try {
      const copy = await setAside(path);
      warn(`${damage} Every good value is kept, and the file is set aside as ${basename(copy)}.`);
      store.save(settings);
      return store;
    } catch {
      warn(`${damage} It cannot be set aside, so changes will not be saved.`);
      return new SettingsStore(settings, null);
    }
  }

  save(settings: Settings): void {
    this.#writer?.write({ formatVersion: SETTINGS_FORMAT_VERSION, ...settings });
  }

  async flush(): Promise<void> {
    await this.#writer?.flush();
  }
}

async function setAside(path: string): Promise<string> {
  for (let number = 1; ; number++) {
    const copy = path.replace(/\.json$/, `.damaged-${number}.json`);
    try {
      await copyFile(path, copy, constants.COPYFILE_EXCL);
      return copy;
    } catch (error) {
      if (errorCodeOf(error) !== 'EEXIST') throw error;
    }
  }
}
