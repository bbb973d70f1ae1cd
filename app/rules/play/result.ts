import { isAmong } from '../../is-among.ts';
import type { Chart } from '../chart/chart.ts';
import { lanesOf } from '../chart/lanes.ts';
import { endOfNoteUs } from '../chart/long-note.ts';
import type { Grade } from '../rule-sets/grade.ts';
import { FULL_GAUGE, isCourseGauge, type GaugeRules } from '../rule-sets/play-rules.ts';
import { accuracyOf, type Accuracy } from './accuracy.ts';
import { CLEAR_LAMPS, isBetterLamp, type ClearLamp } from './best.ts';
import { Engine, type EngineSetup, type PlayLamp } from './engine.ts';
import type { LogEntry } from './input-log.ts';
import { withWholeLongNotes, worstPassagesOf, type Passage } from './passages.ts';
import type { Judgement } from './play-event.ts';
import { isAssisted, type PlaySetup } from './play-setup.ts';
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
  /** The one that it ended on, and where all of them stand. */
  readonly gauge: GaugeRules;
  readonly gaugeLevels: readonly number[];
  /** For a course: the combos that it began and ended with. The first is null if it never broke. */
  readonly firstCombo: number | null;
  readonly lastCombo: number;
  /** When the last note ends. */
  readonly lengthUs: number;
  /** The gauge from 0 to 1 at even steps through the chart, as far as play came. */
  readonly gaugeTrace: readonly number[];
  /** The EX score at even steps through the notes, for a later play's pacemaker. */
  readonly ghost: readonly number[];
  readonly accuracy: Accuracy;
  readonly passages: readonly Passage[];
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

  const levels: number[][] = [];
  const noteLevels = (): unknown => levels.push(engine.gauges.map(({ level }) => level));
  for (let step = 0; step < GAUGE_TRACE_STEPS && !engine.isDecided; step++) {
    const timeUs = (lastUs * step) / GAUGE_TRACE_STEPS;
    if (timeUs > endUs) break;
    engine.follow(log, endUs, timeUs);
    noteLevels();
  }
  engine.follow(log, endUs);
  noteLevels();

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
    gauge: engine.gauge.rules,
    gaugeLevels: levels.at(-1) ?? [],
    firstCombo: score.firstCombo,
    lastCombo: score.combo,
    lengthUs: lastUs,
    gaugeTrace: levels.map((each) => (each[engine.gauges.indexOf(engine.gauge)] ?? 0) / FULL_GAUGE),
    ghost: Array.from(
      { length: GHOST_STEPS + 1 },
      (_, step) => exScoreByNotes[Math.round((noteCount * step) / GHOST_STEPS)] ?? score.exScore,
    ),
    accuracy: accuracyOf(judgements, lanesOf(chart.info.mode)),
    passages: worstPassagesOf(judgements, setup.timing).map((passage) =>
      withWholeLongNotes(passage, chart),
    ),
    hash: engine.hash,
  };
}

/** The lamp that a play earns for good. A stage of a course earns none short of a full combo. */
export function clearLampOf({ lamp }: PlayResult, { rules, options }: PlaySetup): ClearLamp {
  const isOfCourse = isCourseGauge(rules.gauge.kind);
  if (isOfCourse && lamp !== 'full-combo') return 'no-play';
  const earned = isAmong(CLEAR_LAMPS, lamp) ? lamp : 'no-play';
  const isCapped = options.autoScratch || isAssisted(options);
  return isCapped && isBetterLamp(earned, 'assist-easy') ? 'assist-easy' : earned;
}

/** Null where it could not be compared: the song was cut short, or auto-scratch left less to miss. */
export function keptMissCountOf(
  { hasJudgedAll, missCount }: PlayResult,
  { options }: PlaySetup,
): number | null {
  return hasJudgedAll && !options.autoScratch ? missCount : null;
}
