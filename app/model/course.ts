import { MODES, type Side } from '../rules/chart/lanes.ts';
import type { ClearLamp } from '../rules/play/best.ts';
import type { PlayResult } from '../rules/play/result.ts';
import { byGrade, type Grade } from '../rules/rule-sets/grade.ts';
import type { GaugeRules } from '../rules/rule-sets/play-rules.ts';
import type { CourseRun } from './game.ts';
import type { CourseOrder } from './library/course-terms.ts';
import type { ChartEntry } from './library/song.ts';
import type { Course } from './library/wheel.ts';
import { withoutHandOrder, type PlayerOptions } from './players/options.ts';

function resultsOf({ stages }: CourseRun, side: Side): PlayResult[] {
  return stages.flatMap((stage) => stage.find((standing) => standing.side === side)?.result ?? []);
}

/** The gauges that a side takes into the next stage: none at first, and null once it has failed. */
export function gaugeLevelsOf(run: CourseRun, side: Side): readonly number[] | null {
  const last = resultsOf(run, side).at(-1);
  return last?.lamp === 'failed' ? null : (last?.gaugeLevels ?? []);
}

/** Null once it has ended, either way. */
export function nextChartOf({ course, stages }: CourseRun): ChartEntry | null {
  const isAnyoneLeft = stages.at(-1)?.some(({ result }) => result.lamp !== 'failed') ?? true;
  return isAnyoneLeft ? (course.stages[stages.length]?.chart ?? null) : null;
}

/** A combo goes on from one stage into the next. */
export function combosOf(run: CourseRun, side: Side): { combo: number; maxCombo: number } {
  return resultsOf(run, side).reduce(
    (before, { firstCombo, lastCombo, maxCombo }) => ({
      combo: firstCombo === null ? before.combo + lastCombo : lastCombo,
      maxCombo: Math.max(before.maxCombo, maxCombo, before.combo + (firstCombo ?? lastCombo)),
    }),
    { combo: 0, maxCombo: 0 },
  );
}

export interface CourseOutcome {
  readonly lamp: ClearLamp;
  readonly exScore: number;
  readonly noteCount: number;
  /** Every note that was never come to is among them. */
  readonly missCount: number;
  readonly maxCombo: number;
  readonly counts: Readonly<Record<Grade, number>>;
  /** For each stage; null for one that they did not come to. */
  readonly exScores: readonly (number | null)[];
}

const LAMPS_BY_GAUGE: Partial<Record<GaugeRules['kind'], ClearLamp>> = {
  'ex-class': 'hard',
  'ex-hard-class': 'ex-hard',
};

export function outcomeOf(run: CourseRun, side: Side): CourseOutcome {
  const { stages } = run.course;
  const results = resultsOf(run, side);
  const sum = (figureOf: (result: PlayResult) => number): number =>
    results.reduce((total, result) => total + figureOf(result), 0);
  const noteCount = stages.reduce(
    (total, { chart }, stage) => total + (results[stage]?.noteCount ?? chart?.noteCount ?? 0),
    0,
  );
  const counts = byGrade((grade) => sum((result) => result.counts[grade]));
  const { maxCombo } = combosOf(run, side);

  const last = results[stages.length - 1];
  const passed = maxCombo === noteCount ? 'full-combo' : last && LAMPS_BY_GAUGE[last.gauge.kind];
  return {
    lamp: !last || last.lamp === 'failed' ? 'failed' : (passed ?? 'normal'),
    exScore: sum(({ exScore }) => exScore),
    noteCount,
    missCount: noteCount - counts.pgreat - counts.great - counts.good + counts.emptyPoor,
    maxCombo,
    counts,
    exScores: stages.map((_, stage) => results[stage]?.exScore ?? null),
  };
}

/** What a course's constraints make of a player's options. */
export function optionsFixedBy(course: Course, options: PlayerOptions): Partial<PlayerOptions> {
  const { order, speed } = course.constraints;
  const mirror = order === 'grade_mirror' && options.arrangement === 'mirror' ? 'mirror' : 'off';
  const lanes =
    order === 'grade_random'
      ? withoutHandOrder(options)
      : ({ arrangement: mirror, secondArrangement: mirror, flip: mirror === 'mirror' } as const);

  return {
    autoScratch: false,
    longNoteMode: course.scoreKind.longNoteMode,
    ...(order && lanes),
    ...(speed && { hiSpeed: 100, isSuddenOn: false, hidden: 0, lift: 0 }),
  };
}

/** Which of a course's three records a play with these options goes to. */
export function courseOrderOf(
  { stages }: Course,
  { arrangement, secondArrangement, flip }: PlayerOptions,
): CourseOrder {
  const isDouble = stages.some(({ chart }) => chart && MODES[chart.info.mode].sides === 2);
  const isAlike =
    !isDouble || (secondArrangement === arrangement && flip === (arrangement === 'mirror'));
  if (isAlike && arrangement === 'off') return 'plain';
  return isAlike && arrangement === 'mirror' ? 'mirror' : 'other';
}
