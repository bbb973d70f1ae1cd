import type { Engine } from '../../rules/play/engine.ts';
import { chartTimeUs, engineTimeUs, type PlayTiming } from '../../rules/timing/play-timing.ts';

/** Of chart time, so it is the same for every era and display. */
export const FRAME_US = 16_000;
/** Before any input of a lead-in. */
export const FIRST_FRAME = -1000;
export const FRAMES_PER_CHECK = 16;

export function frameEndUs(timing: PlayTiming, frame: number): number {
  return engineTimeUs(timing, frame * FRAME_US);
}

/** An entry may still come at the watermark itself, so a frame is whole once that is past its end. */
export function lastWholeFrame(timing: PlayTiming, watermarkUs: number): number {
  let frame = Math.floor(chartTimeUs(timing, watermarkUs) / FRAME_US);
  while (frameEndUs(timing, frame) >= watermarkUs) frame--;
  return frame;
}

/** Half of the hash is enough to tell two states apart. */
export function checkOf({ hash }: Engine): string {
  return hash.slice(hash.length / 2);
}
