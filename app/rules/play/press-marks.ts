import type { Chart } from '../chart/chart.ts';
import type { Lane } from '../chart/lanes.ts';
import { positionAt } from '../chart/motion.ts';
import type { Grade } from '../rule-sets/grade.ts';
import { chartTimeUs } from '../timing/play-timing.ts';
import { judgementsOf, type Replay } from './replay.ts';

/** Where a press of a replay fell, in the chart's time and scroll. */
export interface PressMark {
  readonly lane: Lane;
  readonly timeUs: number;
  readonly position: number;
  readonly grade: Grade;
  readonly errorMs: number;
}

export function pressMarksOf(chart: Chart, replay: Replay): PressMark[] {
  return judgementsOf(chart, replay)
    .filter(({ grade }) => grade !== 'poor')
    .map(({ lane, grade, noteUs, offsetUs }) => {
      const timeUs = chartTimeUs(replay.setup.timing, noteUs + offsetUs);
      return {
        lane,
        grade,
        timeUs,
        position: positionAt(chart, timeUs),
        errorMs: Math.round(offsetUs / 1000),
      };
    })
    .sort((a, b) => a.timeUs - b.timeUs);
}
