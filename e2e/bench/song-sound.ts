import { median } from '../../app/statistics.ts';
import { frameAt } from '../../native-io/audio/stream/frames.ts';
import { findGaps, offsetFromReference, type Recording } from '../rigs/recording.ts';
import type { Origin } from './play-watch.ts';

const STRETCH_US = 50_000;
const STRETCH_EVERY_US = 3_000_000;
const AUDIBLE_LEVEL = 0.01;
const MIN_LIKENESS = 0.8;

/** How far a silence of the song itself may lie from where the reference has it. */
const SILENCE_MARGIN_US = 5000;

export interface RecordedSong {
  readonly recording: Recording;
  /** What `render` makes of the chart. */
  readonly reference: Float32Array;
  readonly origins: readonly Origin[];
  readonly lengthUs: number;
}

export function analyseSound(song: RecordedSong) {
  const stretches = matchStretches(song);
  const offsetsUs = stretches
    .filter(({ likeness }) => likeness >= MIN_LIKENESS)
    .map(({ offsetUs }) => offsetUs);
  const constantUs = median(offsetsUs);
  const worstUs = Math.max(...offsetsUs.map((offsetUs) => Math.abs(offsetUs - constantUs)));

  return {
    gaps: offsetsUs.length > 0 ? countGaps(song, constantUs) : NaN,
    constantOffsetMs: constantUs / 1000,
    worstDeviationMs: offsetsUs.length > 0 ? worstUs / 1000 : NaN,
    unmatchedStretches: stretches.length - offsetsUs.length,
    stretches,
  };
}

/** How late the sound is, every few seconds, by the origin that the page had at that moment. */
function matchStretches({ recording, reference, origins, lengthUs }: RecordedSong) {
  const stretches = [];
  for (let songUs = STRETCH_US; songUs + 2 * STRETCH_US < lengthUs; songUs += STRETCH_EVERY_US) {
    const meant = during(reference, songUs, songUs + STRETCH_US);
    if (meant.every((sample) => Math.abs(sample) < AUDIBLE_LEVEL)) continue;

    const originUs = originAt(origins, songUs);
    const range = { fromUs: originUs + songUs, toUs: originUs + songUs + STRETCH_US };
    stretches.push({ songUs, ...offsetFromReference(recording, range, reference, originUs) });
  }
  return stretches;
}

/** Runs of digital silence that the reference does not have. */
function countGaps({ recording, reference, origins, lengthUs }: RecordedSong, offsetUs: number) {
  const startUs = originAt(origins, 0) + offsetUs;
  const endUs = originAt(origins, lengthUs) + lengthUs + offsetUs;

  return findGaps(recording, { fromUs: startUs, toUs: endUs }).filter(({ fromUs, toUs }) => {
    const songUs = fromUs - offsetUs - originAt(origins, fromUs - startUs);
    const gapUs = toUs - fromUs;
    const meant = during(reference, songUs - SILENCE_MARGIN_US, songUs + gapUs + SILENCE_MARGIN_US);
    // The edges of a long silence are only as exact as the offset.
    return longestSilence(meant) < frameAt(Math.max(gapUs / 2, gapUs - SILENCE_MARGIN_US));
  }).length;
}

function originAt(origins: readonly Origin[], songUs: number) {
  return (origins.findLast((origin) => origin.songUs <= songUs) ?? origins[0]).originUs;
}

function during(reference: Float32Array, fromUs: number, toUs: number) {
  return reference.subarray(Math.max(0, frameAt(fromUs)), frameAt(toUs));
}

function longestSilence(samples: Float32Array) {
  let longest = 0;
  let run = 0;
  for (const sample of samples) {
    run = sample === 0 ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}
