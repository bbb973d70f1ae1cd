import type { FoundSounds } from '../songs/song-files.ts';
import type { SongSounds } from './song-sounds.ts';

/**
 * Decodes a chart's sounds before they are asked for. It goes one file at a time, so that it takes
 * one core at most, and a preview or a play never queues behind it.
 */
export async function loadAhead(
  sounds: SongSounds,
  { files }: FoundSounds,
  signal: AbortSignal,
): Promise<void> {
  for (const file of files.values()) {
    signal.throwIfAborted();
    // What is wrong with a file is said if the song is played.
    await sounds.decode(file).catch(() => null);
  }
}
