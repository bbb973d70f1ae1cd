// When clicks are triggered, and what a recording says of them.
import { seededRandom } from '../../app/random.ts';
import { median, quantile } from '../../app/statistics.ts';
import { findGaps, findOnsetsUs, type Recording } from '../rigs/recording.ts';
import { CLICK_THRESHOLD } from './click-song.ts';

/** Uneven, so that clicks fall anywhere in a frame and in a block of sound. */
const PAUSE_MS = { min: 130, max: 230 };
/** With fewer, the median itself is infinite. */
const MIN_SHARE_HEARD = 0.5;

export type Latency = ReturnType<typeof latencyOf>;

export function pausesMs(seconds: number) {
  const random = seededRandom(1);
  const length = Math.ceil((2000 * seconds) / (PAUSE_MS.min + PAUSE_MS.max));
  return Array.from({ length }, () => PAUSE_MS.min + random() * (PAUSE_MS.max - PAUSE_MS.min));
}

export function latencyOf(triggersUs: number[], recording: Recording) {
  const onsetsUs = findOnsetsUs(recording, { threshold: CLICK_THRESHOLD });
  // A click that is not heard before the next trigger counts as infinitely late.
  const eachMs = triggersUs.map((triggerUs, index) => {
    const onsetUs = onsetsUs.find((timeUs) => timeUs > triggerUs) ?? Infinity;
    return onsetUs < (triggersUs[index + 1] ?? Infinity) ? (onsetUs - triggerUs) / 1000 : Infinity;
  });

  const heard = eachMs.filter(Number.isFinite).length;
  if (heard < MIN_SHARE_HEARD * triggersUs.length) {
    throw new Error(`Only ${heard} of ${triggersUs.length} clicks were heard`);
  }
  const gaps = findGaps(recording, { fromUs: triggersUs[0], toUs: triggersUs.at(-1)! }).length;
  return { medianMs: median(eachMs), p99Ms: quantile(eachMs, 0.99), gaps, eachMs };
}
