import type { Random } from '../../../app/random.ts';
import type { Sound } from '../synth/sound.ts';

/** What an instrument is asked to play. Drums read only `random`. */
export interface Tone {
  readonly hz: number;
  /** How long the key is down. */
  readonly seconds: number;
  readonly random: Random;
}

/** Plays one dry note at any level; the mix sets how loud it is. */
export type Instrument = (tone: Tone) => Sound;

/** Gives every note the same length, so that one file serves each pitch. */
export function heldFor(seconds: number, instrument: Instrument): Instrument {
  return (tone) => instrument({ ...tone, seconds });
}
