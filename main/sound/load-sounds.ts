import { textOf } from '../../app/errors.ts';
import { Warnings } from '../../app/rules/chart/warnings.ts';
import { t, type UiText } from '../../app/ui-text.ts';
import {
  createSoundBank,
  type SoundBank,
  type StoredSound,
} from '../../native-io/audio/sound-bank.ts';
import { soundNamesOf, type FoundSounds } from '../songs/song-files.ts';
import { unlessAborted } from '../threads/unless-aborted.ts';
import type { SoundSupply } from './song-sounds.ts';

export { soundDurationUs, type SoundBank } from '../../native-io/audio/sound-bank.ts';

export interface LoadOptions {
  /** Counts the distinct file names of the chart. */
  onProgress?(done: number, total: number): void;
  /** It ends the wait. The decoding itself is ended by the signal of the `SongSounds`. */
  readonly signal?: AbortSignal;
}

/** A sound that is missing or cannot be decoded is silent, with a warning. Only an abort rejects. */
export async function loadSounds(
  sounds: SoundSupply,
  { sources, files }: FoundSounds,
  options: LoadOptions = {},
): Promise<{ bank: SoundBank; warnings: UiText[] }> {
  const names = [...soundNamesOf({ sources })];
  const filesByName = new Map<string, StoredSound>();
  let done = 0;

  /** Gives the warning, if there is one. */
  async function load(name: string): Promise<UiText | null> {
    try {
      const file = files.get(name);
      if (!file) return t`missing sound: ${name}`;

      filesByName.set(name, await sounds.decode(file));
      return null;
    } catch (error) {
      return t`unplayable sound: ${name}: ${textOf(error)}`;
    } finally {
      if (!options.signal?.aborted) options.onProgress?.(++done, names.length);
    }
  }

  const warnings = new Warnings();
  for (const warning of await unlessAborted(Promise.all(names.map(load)), options.signal)) {
    if (warning !== null) warnings.add(warning);
  }

  const atRateUs = (timeUs: number): number => (timeUs * 100) / sounds.ratePercent;
  const slices = sources.map(({ file: name, startUs, endUs, ...slice }) => {
    const file = filesByName.get(name);
    return file
      ? { ...slice, file, startUs: atRateUs(startUs), endUs: endUs && atRateUs(endUs) }
      : null;
  });
  return {
    bank: createSoundBank(sounds.store, slices),
    warnings: warnings.list(),
  };
}
