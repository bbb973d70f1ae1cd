import { MAX_VOLUME, type CueName, type Volumes } from '../../app/devices/sound/output.ts';
import { Bus } from './bus.ts';
import { cueSound, synthesizeCues } from './cue-sounds.ts';
import { CHANNELS } from './stream/frames.ts';
import { Limiter } from './limiter.ts';
import type { SongGains, SongTrack } from './song-track.ts';
import { Voices } from './voices.ts';

interface Gains extends SongGains {
  readonly effects: number;
}

/** Sums the songs and the menu sounds at their volumes, and limits the result. */
export class Mixer {
  /** The song that plays, and any that are still fading out. */
  #tracks: SongTrack[] = [];
  readonly #effects = new Voices(synthesizeCues());
  readonly #effectBus = new Bus();
  readonly #effectBuses = [this.#effectBus.samples];
  readonly #limiter = new Limiter();
  #gains: Gains;

  constructor(volumes: Volumes) {
    this.#gains = gainsOf(volumes);
  }

  get isIdle(): boolean {
    return this.#tracks.length === 0 && this.#effects.isSilent;
  }

  setVolumes(volumes: Volumes): void {
    this.#gains = gainsOf(volumes);
  }

  /** The track plays until it has faded out. */
  add(track: SongTrack): void {
    this.#tracks.push(track);
  }

  cue(name: CueName): void {
    this.#effects.play(0, cueSound(name), 0);
  }

  /** Forgets the passing sounds that nobody could hear, lest they come out late. */
  dropUnheard(): void {
    this.#tracks = this.#tracks.filter((track) => !track.isFading);
    this.#effects.skip(Infinity);
  }

  /** Fills the block with the next frames, delayed by the limiter's look-ahead. */
  mix(block: Float32Array): void {
    block.fill(0);

    for (let index = this.#tracks.length - 1; index >= 0; index--) {
      const track = this.#tracks[index]!;
      track.addTo(block, this.#gains);
      if (track.hasFadedOut) this.#tracks.splice(index, 1);
    }

    this.#effects.addTo(this.#effectBuses, 0, block.length / CHANNELS);
    this.#effectBus.pourInto(block, this.#gains.effects);

    this.#limiter.process(block);
  }
}

function gainsOf({ master, keys, background, effects }: Volumes): Gains {
  // Squaring makes equal steps of volume sound about equal.
  const gain = (volume: number): number => ((master / MAX_VOLUME) * (volume / MAX_VOLUME)) ** 2;
  return { keys: gain(keys), background: gain(background), effects: gain(effects) };
}
