import { clamp } from '../../clamp.ts';
import type { Lane } from '../chart/lanes.ts';
import { median } from '../../statistics.ts';
import { keepsCombo } from '../rule-sets/grade.ts';
import type { Judgement } from './play-event.ts';

export const ERROR_BIN_US = 10_000;
/** On either side of the bin for no error. The outermost also take all that lies beyond. */
export const ERROR_BINS_EACH_WAY = 12;

export interface LaneAccuracy {
  readonly lane: Lane;
  /** Null if none of its notes was hit. Positive is late. */
  readonly medianErrorUs: number | null;
  readonly missCount: number;
}

/** How a play's presses lay around its notes. */
export interface Accuracy {
  readonly histogram: readonly number[];
  readonly hitCount: number;
  readonly medianErrorUs: number | null;
  readonly lanes: readonly LaneAccuracy[];
}

export function accuracyOf(judgements: readonly Judgement[], lanes: readonly Lane[]): Accuracy {
  const histogram = new Array<number>(2 * ERROR_BINS_EACH_WAY + 1).fill(0);
  for (const { grade, offsetUs } of judgements) {
    if (grade === 'poor' || grade === 'emptyPoor') continue;
    const bins = Math.round(offsetUs / ERROR_BIN_US);
    const index = ERROR_BINS_EACH_WAY + clamp(bins, -ERROR_BINS_EACH_WAY, ERROR_BINS_EACH_WAY);
    histogram[index] = (histogram[index] ?? 0) + 1;
  }

  return {
    histogram,
    hitCount: judgements.filter(isHit).length,
    medianErrorUs: medianErrorOf(judgements),
    lanes: lanes.map((lane) => {
      const ofLane = judgements.filter((judgement) => judgement.lane === lane);
      const missCount = ofLane.filter((judgement) => !isHit(judgement)).length;
      return { lane, medianErrorUs: medianErrorOf(ofLane), missCount };
    }),
  };
}

function isHit({ grade }: Judgement): boolean {
  return keepsCombo(grade);
}

function medianErrorOf(judgements: readonly Judgement[]): number | null {
  const errorsUs = judgements.filter(isHit).map(({ offsetUs }) => offsetUs);
  return errorsUs.length === 0 ? null : median(errorsUs);
}
