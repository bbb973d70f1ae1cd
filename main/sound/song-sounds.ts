import { createSampleStore } from '../../native-io/audio/sample-store.ts';
import type { StoredSound } from '../../native-io/audio/sound-bank.ts';
import type { SoundFile } from '../songs/song-files.ts';
import type { DecoderPool } from './decoder-pool.ts';
import type { Rate } from './retime.ts';

export type Decoders = Pick<DecoderPool, 'call'>;

export interface SoundSupply {
  readonly store: SharedArrayBuffer;
  readonly ratePercent: number;
  decode(file: SoundFile): Promise<StoredSound>;
}

/** The decoded files of one song. Each is decoded once, whoever asks, unless it changes on disk. */
export class SongSounds implements SoundSupply {
  readonly store = createSampleStore();
  readonly ratePercent = 100;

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

  /** The same files in a store of their own, which nothing here keeps. */
  at({ ratePercent, keepsPitch }: Rate, signal?: AbortSignal): SoundSupply {
    if (ratePercent === 100) return this;
    const store = createSampleStore();
    const decode = async (file: SoundFile): Promise<StoredSound> =>
      this.#decoders.call(
        'retime',
        [this.store, await this.decode(file), { ratePercent, keepsPitch }, store],
        { signal },
      );
    return { store, ratePercent, decode };
  }
}
