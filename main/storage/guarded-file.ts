import { constants, copyFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { messageOf } from '../../app/errors.ts';
import { JsonWriter } from './json-writer.ts';
import { errorCodeOf, readText, SMALL_FILE_BYTES } from './text-file.ts';

const MOST_PROBLEMS_NAMED = 5;

/** What could be saved of a file that may be damaged or edited by hand. */
export interface Salvage<Value> {
  readonly value: Value;
  /** Each names a field, or a line where no field can be told. */
  readonly problems: readonly string[];
  readonly isFromNewerRelease: boolean;
}

export interface FileFormat<Value> {
  /** What a missing file means. */
  readonly blank: Value;
  parse(text: string): Salvage<Value>;
  toJson(value: Value): object;
}

/** Reads the file and changes nothing on the disk. */
export async function salvage<Value>(
  path: string,
  format: FileFormat<Value>,
): Promise<Salvage<Value>> {
  try {
    return format.parse(await readText(path, SMALL_FILE_BYTES));
  } catch (error) {
    const problems = errorCodeOf(error) === 'ENOENT' ? [] : [messageOf(error)];
    return { value: format.blank, problems, isFromNewerRelease: false };
  }
}

/** A JSON file of a running cabinet. It never overwrites what it could not read whole. */
export class GuardedFile<Value> {
  readonly initial: Value;
  readonly #format: FileFormat<Value>;
  readonly #writer: JsonWriter | null;

  private constructor(initial: Value, format: FileFormat<Value>, writer: JsonWriter | null) {
    this.initial = initial;
    this.#format = format;
    this.#writer = writer;
  }

  static async open<Value>(
    path: string,
    format: FileFormat<Value>,
    warn: (text: string) => void,
  ): Promise<GuardedFile<Value>> {
    const { value, problems, isFromNewerRelease } = await salvage(path, format);
    const name = basename(path);

    if (isFromNewerRelease) {
      warn(`${name} is from a newer Vblank. It is left untouched, so changes will not be saved.`);
      return new GuardedFile(value, format, null);
    }

    const onError = (error: unknown): void => warn(`${name} cannot be saved: ${messageOf(error)}`);
    const file = new GuardedFile(value, format, new JsonWriter(path, onError));
    if (problems.length === 0) return file;

    const damage = `${name}: ${problems.slice(0, MOST_PROBLEMS_NAMED).join('; ')}.`;
    try {
      const copy = await setAside(path);
      warn(`${damage} Every good value is kept, and the file is set aside as ${basename(copy)}.`);
      file.save(value);
      return file;
    } catch {
      warn(`${damage} It cannot be set aside, so changes will not be saved.`);
      return new GuardedFile(value, format, null);
    }
  }

  save(value: Value): void {
    this.#writer?.write(this.#format.toJson(value));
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
