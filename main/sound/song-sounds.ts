import { createSampleStore } from '../../native-io/audio/sample-store.ts';
import type { StoredSound } from '../../native-io/audio/sound-bank.ts';
import type { SoundFile } from '../songs/song-files.ts';
import type { DecoderPool } from './decoder-pool.ts';

export type Decoders = Pick<DecoderPool, 'call'>;

/** The decoded files of one song. Each is decoded once, whoever asks, unless it changes on disk. */
export class SongSounds {
  readonly store = createSampleStore();

  readonly #decoders: Decoders;
  readonly #signal: AbortSignal | undefined;
  readonly #decodingByVersion = new Map<string, Promise<StoredSound>>();

  /** Decoding outlasts whoever asked for it, since the next may want it too. `signal` ends it. */
  constructor(decoders: Decoders, signal?: AbortSignal) {
    this.#decoders = decoders;
    this.#signal = signal;
  }

  decode({ path, version }: SoundFile): Promise<StoredSound> {
    const known = this.#decodingByVersion.get(version);
    if (known) return known;

    const decoding = this.#decoders.call('decode', [path, this.store], { signal: this.#signal });
    this.#decodingByVersion.set(version, decoding);
    // The cause may pass, as a decoder's crash does.
    decoding.catch(() => this.#decodingByVersion.delete(version));
    return decoding;
  }
}
