import type { SoundSource } from '../../app/rules/chart/chart.ts';
import type { SongFolder } from '../charts/song-folder.ts';
import type { SongSounds } from './song-sounds.ts';

/**
 * Decodes a chart's sounds before they are asked for. It goes one file at a time, so that it takes
 * one core at most, and a preview or a play never queues behind it.
 */
export async function loadAhead(
  sounds: SongSounds,
  sources: readonly SoundSource[],
  folder: SongFolder,
  signal: AbortSignal,
): Promise<void> {
  for (const name of new Set(sources.map(({ file }) => file))) {
    const path = await folder.findSound(name);
    signal.throwIfAborted();
    // What is wrong with a file is said if the song is played.
    if (path !== null) await sounds.decode(path).catch(() => null);
  }
}
