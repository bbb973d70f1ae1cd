import type { Chart } from '../chart/chart.ts';
import { lanesOf } from '../chart/lanes.ts';
import { isBetterLamp, type ClearLamp } from './best.ts';
import { accuracyOf, type Accuracy } from './accuracy.ts';
import { Engine, type EngineSetup, type PlayLamp } from './engine.ts';
import type { Grade } from '../rule-sets/grade.ts';
import type { LogEntry } from './input-log.ts';
import { endOfNoteUs } from '../chart/long-note.ts';
import type { Judgement } from './play-event.ts';
import type { PlaySetup } from './play-setup.ts';
import { FULL_GAUGE } from '../rule-sets/play-rules.ts';
import { djLevel, type DjLevel } from './score.ts';

export interface PlayResult {
  readonly noteCount: number;
  readonly exScore: number;
  readonly maxCombo: number;
  readonly missCount: number;
  readonly counts: Readonly<Record<Grade, number>>;
  readonly slips: { readonly fast: number; readonly slow: number };
  readonly djLevel: DjLevel;
  readonly lamp: PlayLamp;
  /** False if it was given up. */
  readonly isDecided: boolean;
  readonly hasJudgedAll: boolean;
  readonly gaugeLevel: number;
  /** The gauge from 0 to 1 at even steps through the chart, as far as play came. */
  readonly gaugeTrace: readonly number[];
  /** The EX score at even steps through the notes, for a later play's pacemaker. */
  readonly ghost: readonly number[];
  readonly accuracy: Accuracy;
  readonly hash: string;
}

export const GAUGE_TRACE_STEPS = 120;
const GHOST_STEPS = 100;

/** Runs a finished log through a fresh engine. Live plays and replays get their result alike. */
export function simulate(
  chart: Chart,
  setup: EngineSetup,
  log: readonly LogEntry[],
  endUs: number,
): PlayResult {
  const judgements: Judgement[] = [];
  const exScoreByNotes = [0];
  const engine: Engine = new Engine(chart, setup, (event) => {
    if (event.kind !== 'judgement') return;
    judgements.push(event);
    exScoreByNotes[engine.score.judgedCount] = engine.score.exScore;
  });
  const lastUs = chart.notes.reduce((latest, note) => Math.max(latest, endOfNoteUs(note)), 0);

  const gaugeTrace: number[] = [];
  for (let step = 0; step < GAUGE_TRACE_STEPS && !engine.isDecided; step++) {
    const timeUs = (lastUs * step) / GAUGE_TRACE_STEPS;
    if (timeUs > endUs) break;
    engine.follow(log, endUs, timeUs);
    gaugeTrace.push(engine.gauge.level / FULL_GAUGE);
  }
  engine.follow(log, endUs);
  gaugeTrace.push(engine.gauge.level / FULL_GAUGE);

  const { score, noteCount } = engine;
  return {
    noteCount,
    exScore: score.exScore,
    maxCombo: score.maxCombo,
    missCount: score.missCount,
    counts: score.counts,
    slips: score.slips,
    djLevel: djLevel(score.exScore, noteCount),
    lamp: engine.lamp,
    isDecided: engine.isDecided,
    hasJudgedAll: score.judgedCount === noteCount,
    gaugeLevel: engine.gauge.level,
    gaugeTrace,
    ghost: Array.from(
      { length: GHOST_STEPS + 1 },
      (_, step) => exScoreByNotes[Math.round((noteCount * step) / GHOST_STEPS)] ?? score.exScore,
    ),
    accuracy: accuracyOf(judgements, lanesOf(chart.info.mode)),
    hash: engine.hash,
  };
}

/** The lamp that a play earns for good. A stage of a course earns none short of a full combo. */
export function clearLampOf({ lamp }: PlayResult, { rules, options }: PlaySetup): ClearLamp {
  const isOfCourse = rules.gauge.kind === 'course';
  const earned = lamp === 'course' || (isOfCourse && lamp === 'failed') ? 'no-play' : lamp;
  return options.autoScratch && isBetterLamp(earned, 'assist-easy') ? 'assist-easy' : earned;
}
