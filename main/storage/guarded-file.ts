import { constants, copyFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { textOf } from '../../app/errors.ts';
import { joined, t, type UiText } from '../../app/ui-text.ts';
import { localMinute } from '../local-time.ts';
import { log } from '../log.ts';
import { copiesFolderOf, reportPathOf } from './damage-reports.ts';
import { JsonWriter } from './json-writer.ts';
import { replaceFile } from './replace-file.ts';
import { errorCodeOf, readText, SMALL_FILE_BYTES } from './text-file.ts';

const MOST_PROBLEMS_NAMED = 5;

/** What could be saved of a file that may be damaged or edited by hand. */
export interface Salvage<Value> {
  readonly value: Value;
  /** Each names a field, or a line where no field can be told. */
  readonly problems: readonly UiText[];
  readonly isFromNewerRelease: boolean;
}

export interface FileFormat<Value> {
  /** What a missing file means. */
  readonly blank: Value;
  /** Where the text is faulty, `lastGood` fills in for what cannot be read. */
  parse(text: string, lastGood?: Value): Salvage<Value>;
  toJson(value: Value): object;
}

interface Reading<Value> extends Salvage<Value> {
  readonly isMissing: boolean;
  readonly lastGood: { readonly value: Value; readonly savedAtMs: number } | null;
}

/** Reads the file, with its last good version to fill in, and changes nothing on the disk. */
export async function salvage<Value>(
  path: string,
  format: FileFormat<Value>,
): Promise<Reading<Value>> {
  const lastGood = await readLastGood(lastGoodPathOf(path), format);
  try {
    const text = await readText(path, SMALL_FILE_BYTES);
    return { ...format.parse(text, lastGood?.value), isMissing: false, lastGood };
  } catch (error) {
    // To delete the file is how people reset it.
    const isMissing = errorCodeOf(error) === 'ENOENT';
    const value = isMissing ? format.blank : (lastGood?.value ?? format.blank);
    return {
      value,
      problems: isMissing ? [] : [textOf(error)],
      isFromNewerRelease: false,
      isMissing,
      lastGood,
    };
  }
}

function lastGoodPathOf(path: string): string {
  return join(copiesFolderOf(path), basename(path));
}

async function readLastGood<Value>(
  path: string,
  format: FileFormat<Value>,
): Promise<Reading<Value>['lastGood']> {
  try {
    const { value, problems } = format.parse(await readText(path, SMALL_FILE_BYTES));
    return problems.length > 0 ? null : { value, savedAtMs: (await stat(path)).mtimeMs };
  } catch {
    return null;
  }
}

/** A JSON file of a running cabinet. It never overwrites what it could not read whole. */
export class GuardedFile<Value> {
  readonly initial: Value;
  readonly #format: FileFormat<Value>;
  /** Of the file and its last good version, or none if the file must stay as it is. */
  readonly #writers: readonly JsonWriter[];

  private constructor(initial: Value, format: FileFormat<Value>, writers: readonly JsonWriter[]) {
    this.initial = initial;
    this.#format = format;
    this.#writers = writers;
  }

  static async open<Value>(
    path: string,
    format: FileFormat<Value>,
    warn: (text: UiText) => void,
  ): Promise<GuardedFile<Value>> {
    const { value, problems, isFromNewerRelease, isMissing, lastGood } = await salvage(
      path,
      format,
    );
    const name = basename(path);

    if (isFromNewerRelease) {
      warn(t`${name} is from a newer Vblank. It is left untouched, so changes will not be saved.`);
      return new GuardedFile(value, format, []);
    }

    const onError = (error: unknown): void => warn(t`${name} cannot be saved: ${textOf(error)}`);
    const copyWriter = new JsonWriter(lastGoodPathOf(path), (error) => log.warn(error));
    const file = new GuardedFile(value, format, [new JsonWriter(path, onError), copyWriter]);
    if (isMissing && lastGood && !isDeepStrictEqual(value, lastGood.value)) {
      // It may have been lost, and not deleted.
      try {
        const aside = await setAside(path, lastGoodPathOf(path));
        const report = t`${name} is gone, so it is back at its defaults. To undo that, quit and rename ${basename(aside)} to ${name}.`;
        await replaceFile(reportPathOf(aside), JSON.stringify(report));
      } catch (error) {
        onError(error);
        return new GuardedFile(value, format, []);
      }
    }
    if (problems.length === 0) {
      const isCopied = lastGood ? isDeepStrictEqual(value, lastGood.value) : isMissing;
      if (!isCopied) copyWriter.write(format.toJson(value));
      return file;
    }

    const damage = t`${name}: ${joined(problems.slice(0, MOST_PROBLEMS_NAMED), '; ')}.`;
    try {
      const aside = await setAside(path);
      const rest = lastGood
        ? t`as it was on ${localMinute(lastGood.savedAtMs)}`
        : t`back at its default`;
      const report = t`${damage} Every good value is kept, and the rest is ${rest}. The file is set aside as ${basename(aside)}.`;
      log.warn(report);
      await replaceFile(reportPathOf(aside), JSON.stringify(report));
      file.save(value);
      return file;
    } catch {
      warn(t`${damage} It cannot be set aside, so changes will not be saved.`);
      return new GuardedFile(value, format, []);
    }
  }

  save(value: Value): void {
    for (const writer of this.#writers) writer.write(this.#format.toJson(value));
  }

  async flush(): Promise<void> {
    await Promise.all(this.#writers.map((writer) => writer.flush()));
  }
}

async function setAside(path: string, source = path): Promise<string> {
  for (let number = 1; ; number++) {
    const copy = path.replace(/\.json$/, `.damaged-${number}.json`);
    try {
      await copyFile(source, copy, constants.COPYFILE_EXCL);
      return copy;
    } catch (error) {
      if (errorCodeOf(error) !== 'EEXIST') throw error;
    }
  }
}
