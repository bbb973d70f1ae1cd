import { seededRandom } from '../../../app/random.ts';
import { frequencyOf } from '../score/pitch.ts';
import { amplified, eachChannel, gainOf, peakOf, samplesIn, type Sound } from '../synth/sound.ts';
import type { Keysound } from './keysounds.ts';

const SOFT_DB = -7;
const LOUDNESS_WINDOW_SAMPLES = samplesIn(0.1);
/** A tail this far below the sound's own peak is lost in the mix, and only costs bytes. */
const TAIL_FLOOR = gainOf(-40);
const MAX_FADE_SAMPLES = samplesIn(0.15);

/** Plays a keysound through its player's effects, and brings it to that player's level. */
export function recordKeysound(keysound: Keysound, beatSeconds: number): Sound {
  const { effects = [], levelDb } = keysound.player;
  const wet = effects.reduce((sound, effect) => effect(sound, beatSeconds), playDry(keysound));

  const level = gainOf(levelDb + (keysound.soft ? SOFT_DB : 0));
  return trimmed(amplified(wet, level / loudnessOf(wet)));
}

function playDry({ player, pitches, heldMs }: Keysound): Sound {
  const frequencies = pitches.length > 0 ? pitches.map(frequencyOf) : [0];
  const notes = frequencies.map((hz) =>
    player.instrument({ hz, seconds: heldMs / 1000, random: seededRandom(hz + heldMs) }),
  );

  return notes.reduce((chord, [left, right]) =>
    eachChannel(chord, (samples, channel) =>
      samples.map((sample, index) => sample + (channel < 0 ? left : right)[index]!),
    ),
  );
}

/** The RMS of the loudest window. */
function loudnessOf([left, right]: Sound): number {
  const powerAt = (index: number): number => (left[index] ?? 0) ** 2 + (right[index] ?? 0) ** 2;
  let energy = 0;
  let most = 0;

  for (let index = 0; index < left.length; index++) {
    energy += powerAt(index);
    if (index >= LOUDNESS_WINDOW_SAMPLES) energy -= powerAt(index - LOUDNESS_WINDOW_SAMPLES);
    most = Math.max(most, energy);
  }
  return Math.sqrt(most / (2 * LOUDNESS_WINDOW_SAMPLES));
}

function trimmed(sound: Sound): Sound {
  const floor = peakOf(sound) * TAIL_FLOOR;
  const ends = sound.map((samples) => samples.findLastIndex((sample) => Math.abs(sample) > floor));
  const length = Math.max(...ends) + 1;
  const fadeSamples = Math.min(MAX_FADE_SAMPLES, length / 8);

  return eachChannel(sound, (samples) =>
    samples
      .subarray(0, length)
      .map((sample, index) => sample * Math.min(1, (length - index) / fadeSamples)),
  );
}
