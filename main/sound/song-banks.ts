import type { SoundBank } from '../../native-io/audio/sound-bank.ts';
import type { FoundSounds } from '../songs/song-files.ts';
import { loadSounds } from './load-sounds.ts';
import type { Rate } from './retime.ts';
import type { SongSounds } from './song-sounds.ts';

/** A song's sounds as they are, and at the one other rate that was last asked for. */
export class SongBanks {
  readonly plain: SoundBank;

  readonly #sounds: SongSounds;
  readonly #found: FoundSounds;
  #retimed: (Rate & { readonly bank: SoundBank }) | null = null;

  constructor(plain: SoundBank, sounds: SongSounds, found: FoundSounds) {
    this.plain = plain;
    this.#sounds = sounds;
    this.#found = found;
  }

  async at({ ratePercent, keepsPitch }: Rate, signal: AbortSignal): Promise<SoundBank> {
    if (ratePercent === 100) return this.plain;
    if (this.#retimed?.ratePercent === ratePercent && this.#retimed.keepsPitch === keepsPitch)
      return this.#retimed.bank;

    const { bank } = await loadSounds(
      this.#sounds.at({ ratePercent, keepsPitch }, signal),
      this.#found,
      { signal },
    );
    this.#retimed = { ratePercent, keepsPitch, bank };
    return bank;
  }
}
