import type { Side } from '../rules/chart/lanes.ts';
import type { ChartEntry } from './library/song.ts';
import { FULL_GAUGE } from '../rules/rule-sets/play-rules.ts';
import type { CourseRun } from './game.ts';

/** The gauge that a side takes into the next stage; null once it has failed. */
export function gaugeLevelOf({ stages }: CourseRun, side: Side): number | null {
  const last = stages.at(-1);
  if (!last) return FULL_GAUGE;
  return last.find((standing) => standing.side === side)?.gaugeLevel ?? null;
}

/** Null once it has ended, either way. */
export function nextChartOf({ course, stages }: CourseRun): ChartEntry | null {
  const isAnyoneLeft = stages.at(-1)?.some(({ gaugeLevel }) => gaugeLevel !== null) ?? true;
  return isAnyoneLeft ? (course.stages[stages.length]?.chart ?? null) : null;
}

export interface CourseOutcome {
  readonly isPassed: boolean;
  readonly exScore: number;
  /** For each stage; null for one that they did not come to. */
  readonly exScores: readonly (number | null)[];
}

export function outcomeOf(run: CourseRun, side: Side): CourseOutcome {
  const exScores = run.course.stages.map(
    (_, stage) => run.stages[stage]?.find((standing) => standing.side === side)?.exScore ?? null,
  );
  return {
    isPassed: !exScores.includes(null) && gaugeLevelOf(run, side) !== null,
    exScore: exScores.reduce<number>((sum, exScore) => sum + (exScore ?? 0), 0),
    exScores,
  };
}
