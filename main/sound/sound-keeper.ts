import { dirname } from 'node:path';
import { collectGarbage } from '../../native-io/audio/collect-garbage.ts';
import { soundNamesOf, type FoundSounds } from '../songs/song-files.ts';
import { SongSounds, type Decoders } from './song-sounds.ts';

/** By then the loads that were cut short have let go of their sounds. */
const COLLECT_AFTER_MS = 1000;
/** Charts of one song share most of their files. Below this, too much would be kept for nothing. */
const LEAST_SHARE_USED = 0.5;

interface KeptSong {
  readonly folder: string;
  /** Every file name of the charts that have used it. */
  readonly names: Set<string>;
  readonly sounds: SongSounds;
}

/** Keeps the sounds of at most one song, for its preview, loading ahead and its play to share. */
export class SoundKeeper {
  readonly #decoders: Decoders;
  #song: KeptSong | null = null;
  #released = new AbortController();
  #collection: NodeJS.Timeout | null = null;

  constructor(decoders: Decoders) {
    this.#decoders = decoders;
  }

  /** The sounds that are kept if they suit this chart, or else new ones in their place. */
  soundsFor({ folder, sources }: FoundSounds): SongSounds {
    const names = soundNamesOf({ sources });

    if (this.#song?.folder !== folder || !usesEnough(names, this.#song.names)) {
      this.#drop();
      const sounds = new SongSounds(this.#decoders, this.#released.signal);
      this.#song = { folder, names, sounds };
    }
    for (const name of names) this.#song.names.add(name);
    return this.#song.sounds;
  }

  /** The wheel has come to this chart, so any other song has been left. */
  releaseUnless(path: string): void {
    if (this.#song?.folder !== dirname(path)) this.release();
  }

  /** Stops the decoding, and gives the memory back once nothing plays from it. */
  release(): void {
    if (!this.#song) return;
    this.#drop();
    this.#released.abort();
    this.#released = new AbortController();
  }

  #drop(): void {
    if (!this.#song) return;
    this.#song = null;
    if (this.#collection) return;

    this.#collection = setTimeout(() => {
      this.#collection = null;
      collectGarbage();
    }, COLLECT_AFTER_MS).unref();
  }
}

function usesEnough(wanted: ReadonlySet<string>, kept: ReadonlySet<string>): boolean {
  return [...kept].filter((name) => wanted.has(name)).length >= LEAST_SHARE_USED * kept.size;
}
