import { accessSync, constants, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { SETTINGS, type Settings } from '../../app/model/settings/settings.ts';
import { RATE_PERCENT } from '../../app/rules/play/play-setup.ts';
import { LAST_VERSION } from '../../app/rules/timing/eras.ts';
import { SKIN_ENTRY } from '../../app/skin/choice.ts';
import { onDisk, pathAsGiven } from '../storage/disk-names.ts';

export function parseEra(text: string): Settings['era'] {
  const era = SETTINGS.era.schema.safeParse(
    text.toLowerCase() === 'modern' ? 'modern' : Number(text),
  );
  if (!era.success) throw new InvalidArgumentError(`Give 1 to ${LAST_VERSION}, or "modern".`);
  return era.data;
}

export function numberBetween(lowest: number, highest: number): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (value >= lowest && value <= highest) return value;
    throw new InvalidArgumentError(`Give a number from ${lowest} to ${highest}.`);
  };
}

export function parsePort(text: string): number {
  const port = numberBetween(0, 65_535)(text);
  if (!Number.isInteger(port)) throw new InvalidArgumentError('Give a whole number.');
  return port;
}

export function nonBlank(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It is empty.');
  return text.trim();
}

/** A path that is not there is no error here: a cabinet must start with its drive unplugged. */
export function addPath(path: string, earlier: readonly string[] = []): string[] {
  return [...earlier, path];
}

/** Finds out before a song, not after it, that its report has nowhere to go. */
export function writableFile(path: string): string {
  try {
    accessSync(dirname(resolve(path)), constants.W_OK);
  } catch {
    throw new InvalidArgumentError('Its folder does not exist, or cannot be written to.');
  }
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InvalidArgumentError('This is a folder.');
  }
  return resolve(path);
}

export function parseRate(text: string): number {
  const percent = numberBetween(RATE_PERCENT.lowest, RATE_PERCENT.highest)(text.replace(/%$/, ''));
  if (!Number.isInteger(percent)) throw new InvalidArgumentError('Give a whole percentage.');
  return percent;
}

export function skinEntry(given: string): string {
  const path = pathAsGiven(resolve(given));
  if (!statSync(onDisk(path), { throwIfNoEntry: false }))
    throw new InvalidArgumentError('There is no such file.');
  if (!SKIN_ENTRY.test(path))
    throw new InvalidArgumentError("Give the skin's .luaskin or .json file.");
  return path;
}
