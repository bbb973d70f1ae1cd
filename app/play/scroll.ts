import { clamp } from '../clamp.ts';

export const GREEN_NUMBER = { lowest: 100, usual: 330, highest: 1200, step: 10 } as const;

/** The share of the lane that is hidden from its top, in percent. */
export const LANE_COVER = { lowest: 0, highest: 75, step: 5 } as const;

export function nudgeLaneCover(percent: number, steps: number): number {
  return clamp(percent + steps * LANE_COVER.step, LANE_COVER.lowest, LANE_COVER.highest);
}

export function nudgeGreenNumber(greenNumber: number, steps: number): number {
  const { lowest, highest, step } = GREEN_NUMBER;
  return clamp(greenNumber + steps * step, lowest, highest);
}

/** The green number is the time for which a note is in view, in tenths of a 60 Hz frame. */
function visibleTimeUs(greenNumber: number): number {
  return (greenNumber / 600) * 1_000_000;
}

/** How many beats the lane shows, so that the green number holds at the chart's main tempo. */
export function visibleBeats(greenNumber: number, mainBpm: number): number {
  return (visibleTimeUs(greenNumber) * mainBpm) / 60_000_000;
}
