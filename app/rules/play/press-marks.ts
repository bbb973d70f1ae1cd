import type { Chart } from '../chart/chart.ts';
import type { Lane } from '../chart/lanes.ts';
import { positionAt } from '../chart/motion.ts';
import type { Grade } from '../rule-sets/grade.ts';
import { chartTimeUs } from '../timing/play-timing.ts';
import { Engine } from './engine.ts';
import type { Replay } from './replay.ts';

/** Where a press of a replay fell, in the chart's time and scroll. */
export interface PressMark {
  readonly lane: Lane;
  readonly timeUs: number;
  readonly position: number;
  readonly grade: Grade;
  readonly errorMs: number;
}

export function pressMarksOf(chart: Chart, { setup, log, endUs }: Replay): PressMark[] {
  const marks: PressMark[] = [];
  new Engine(chart, setup, (event) => {
    if (event.kind !== 'judgement' || event.grade === 'poor') return;
    const { lane, grade, noteUs, offsetUs } = event;
    const timeUs = chartTimeUs(setup.timing, noteUs + offsetUs);
    marks.push({
      lane,
      grade,
      timeUs,
      position: positionAt(chart, timeUs),
      errorMs: Math.round(offsetUs / 1000),
    });
  }).follow(log, endUs);
  return marks.sort((a, b) => a.timeUs - b.timeUs);
}
