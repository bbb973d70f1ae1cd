import { clamp } from '../../clamp.ts';
import type { GaugeTotal } from '../chart/chart.ts';
import { PERCENT, type LaneRules } from './play-rules.ts';
import {
  gaugeFromRow,
  isSurvival,
  rankNumber,
  totalPercent,
  type GaugeRow,
  type OwnGaugeKind,
  type RuleSet,
} from './rule-set.ts';
import { mapWindows, windowsMs } from './windows.ts';

const NORMAL_WINDOWS = windowsMs(18, 40, 100, 200);
const WINDOWS_BY_RANK = [
  windowsMs(8, 24, 40, 200),
  windowsMs(15, 30, 60, 200),
  NORMAL_WINDOWS,
  windowsMs(21, 60, 120, 200),
];

const EASY: GaugeRow = { gain: [1.2, 1.2, 0.6], loss: [3.2, 4.8, 1.6] };

const GAUGES: Record<OwnGaugeKind, GaugeRow> = {
  'assist-easy': EASY,
  easy: EASY,
  normal: { gain: [1, 1, 0.5], loss: [4, 6, 2] },
  hard: {
    gain: [0.1, 0.1, 0.05],
    loss: [6, 10, 2],
    mercy: [{ below: 32 * PERCENT, percent: 60 }],
  },
  'ex-hard': { gain: [0.1, 0.1, 0.05], loss: [12, 20, 2] },
};

/** Short charts hit harder: linear between these points, flat beyond them. */
const DAMAGE_BY_NOTE_COUNT = [
  { noteCount: 20, factor: 10 },
  { noteCount: 60, factor: 5 },
  { noteCount: 125, factor: 4 },
  { noteCount: 250, factor: 3 },
  { noteCount: 500, factor: 2 },
  { noteCount: 1000, factor: 1 },
];

function shortChartDamage(noteCount: number): number {
  const from = DAMAGE_BY_NOTE_COUNT.findLast((point) => point.noteCount <= noteCount);
  const to = DAMAGE_BY_NOTE_COUNT.find((point) => point.noteCount > noteCount);
  if (!from || !to) return (from ?? to)?.factor ?? 1;

  const progress = (noteCount - from.noteCount) / (to.noteCount - from.noteCount);
  return from.factor + progress * (to.factor - from.factor);
}

/** How much harder the gauges that can run out are hit, on a short chart or with a low total. */
export function damageFactor(total: number, noteCount: number): number {
  return Math.max(10 / clamp(Math.floor(total / 16) - 5, 1, 10), shortChartDamage(noteCount));
}

export function lr2TotalOf(chartTotal: GaugeTotal, noteCount: number): number {
  return totalPercent(chartTotal, 160 + 0.16 * (noteCount + clamp(noteCount - 400, 0, 200)));
}

export const lr2: RuleSet = {
  label: 'LR2',

  judge(rank) {
    const press = WINDOWS_BY_RANK[rankNumber(rank) ?? -1] ?? NORMAL_WINDOWS;
    const lane: LaneRules = {
      press,
      // A release is not graded: anywhere in the GOOD window, the grade of the press stands.
      release: mapWindows(press, () => press.good),
      emptyPoorBeforeUs: 1_000_000,
      emptyPoorAfterUs: null,
    };
    return {
      key: lane,
      scratch: lane,
      pick: 'oldest',
      badAlsoTakesNextNote: true,
      emptyPoorSoundsComingNote: true,
      droppedLongNoteFallsSilent: true,
      mineReachUs: press.great.earlyUs,
    };
  },

  gauge(kind, noteCount, chartTotal) {
    const total = lr2TotalOf(chartTotal, noteCount);
    const factors = isSurvival(kind)
      ? { gain: 1, loss: damageFactor(total, noteCount) }
      : { gain: total / noteCount, loss: 1 };
    return gaugeFromRow(kind, GAUGES[kind], factors, { startPercent: 20, failBelow: 2 * PERCENT });
  },
};
