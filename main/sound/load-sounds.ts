import type { SoundSource } from '../../app/rules/chart/chart.ts';
import { Warnings } from '../../app/rules/chart/warnings.ts';
import { messageOf } from '../../app/errors.ts';
import {
  createSoundBank,
  type SoundBank,
  type StoredSound,
} from '../../native-io/audio/sound-bank.ts';
import type { SongFolder } from '../charts/song-folder.ts';
import { unlessAborted } from '../supervision/unless-aborted.ts';
import type { SongSounds } from './song-sounds.ts';

export { soundDurationUs, type SoundBank } from '../../native-io/audio/sound-bank.ts';

export interface LoadOptions {
  /** Counts the distinct file names of the chart. */
  onProgress?(done: number, total: number): void;
  /** It ends the wait. The decoding itself is ended by the signal of the `SongSounds`. */
  readonly signal?: AbortSignal;
}

/** A sound that is missing or cannot be decoded is silent, with a warning. Only an abort rejects. */
export async function loadSounds(
  sounds: SongSounds,
  sources: readonly SoundSource[],
  folder: SongFolder,
  options: LoadOptions = {},
): Promise<{ bank: SoundBank; warnings: string[] }> {
  const names = [...new Set(sources.map((source) => source.file))];
  const filesByName = new Map<string, StoredSound>();
  let done = 0;

  /** Gives the warning, if there is one. */
  async function load(name: string): Promise<string | null> {
    try {
      const path = await folder.findSound(name);
      if (path === null) return `missing sound: ${name}`;

      filesByName.set(name, await sounds.decode(path));
      return null;
    } catch (error) {
      return `unplayable sound: ${name}: ${messageOf(error)}`;
    } finally {
      if (!options.signal?.aborted) options.onProgress?.(++done, names.length);
    }
  }

  const warnings = new Warnings();
  for (const warning of await unlessAborted(Promise.all(names.map(load)), options.signal)) {
    if (warning !== null) warnings.add(warning);
  }

  const slices = sources.map(({ file: name, startUs, endUs }) => {
    const file = filesByName.get(name);
    return file ? { file, startUs, endUs } : null;
  });
  return {
    bank: createSoundBank(sounds.store, slices),
    warnings: warnings.list(),
  };
}
