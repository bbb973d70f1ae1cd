import { clamp } from '../../clamp.ts';
import type { GaugeTotal, JudgeRank } from '../chart/chart.ts';
import { damageFactor } from './lr2.ts';
import { PERCENT, type JudgeRules, type LaneRules } from './play-rules.ts';
import {
  gaugeFromRow,
  isSurvival,
  rankNumber,
  totalPercent,
  type GaugeRow,
  type OwnGaugeKind,
  type RuleSet,
} from './rule-set.ts';
import { scaleWindows, windowsMs } from './windows.ts';

/** At a judge rank of 100%. */
export const BEATORAJA_KEY: LaneRules = {
  press: windowsMs(20, 60, 150, [220, 280]),
  release: windowsMs(120, 160, 200, [220, 280]),
  emptyPoorBeforeUs: 500_000,
  emptyPoorAfterUs: 150_000,
};

export const BEATORAJA_SCRATCH: LaneRules = {
  press: windowsMs(30, 70, 160, [230, 290]),
  release: windowsMs(130, 170, 210, [230, 290]),
  emptyPoorBeforeUs: 500_000,
  emptyPoorAfterUs: 160_000,
};

const FIVE_KEY: LaneRules = {
  ...BEATORAJA_KEY,
  press: windowsMs(20, 50, 100, 150),
  release: windowsMs(120, 150, 200, 250),
};

const FIVE_KEY_SCRATCH: LaneRules = {
  ...BEATORAJA_SCRATCH,
  press: windowsMs(30, 60, 110, 160),
  release: windowsMs(130, 160, 160, 260),
};

const PERCENT_BY_RANK = [25, 50, 75, 100, 125];
const NORMAL_PERCENT = 75;
const WIDEST_PERCENT = 1000;

const HARD_MERCY = [
  { below: 10 * PERCENT, percent: 40 },
  { below: 20 * PERCENT, percent: 50 },
  { below: 30 * PERCENT, percent: 60 },
  { below: 40 * PERCENT, percent: 70 },
  { below: 50 * PERCENT, percent: 80 },
];

const GAUGES: Record<OwnGaugeKind, GaugeRow> = {
  'assist-easy': { gain: [1, 1, 0.5], loss: [1.5, 3, 0.5] },
  easy: { gain: [1, 1, 0.5], loss: [1.5, 4.5, 1] },
  normal: { gain: [1, 1, 0.5], loss: [3, 6, 2] },
  hard: { gain: [0.15, 0.12, 0.03], loss: [5, 10, 5], mercy: HARD_MERCY },
  'ex-hard': { gain: [0.15, 0.06, 0], loss: [8, 16, 8] },
};

const FIVE_KEY_GAUGES: Record<OwnGaugeKind, GaugeRow> = {
  ...GAUGES,
  hard: { gain: [0, 0, 0], loss: [5, 10, 5] },
  'ex-hard': { gain: [0, 0, 0], loss: [10, 20, 10] },
};

function windowPercent(rank: JudgeRank): number {
  const number = rankNumber(rank);
  if (number !== undefined) return PERCENT_BY_RANK[number] ?? NORMAL_PERCENT;
  if (rank.kind === 'bmson') return rank.percent;
  if (rank.kind === 'defexrank' && rank.percent > 0) return (rank.percent * NORMAL_PERCENT) / 100;
  return NORMAL_PERCENT;
}

function judgeOf(rank: JudgeRank, key: LaneRules, scratch: LaneRules): JudgeRules {
  const factor = Math.min(windowPercent(rank), WIDEST_PERCENT) / 100;
  const scaled = (lane: LaneRules): LaneRules => ({
    ...lane,
    press: scaleWindows(lane.press, factor),
    release: scaleWindows(lane.release, factor),
  });
  return {
    key: scaled(key),
    scratch: scaled(scratch),
    pick: 'combo',
    badAlsoTakesNextNote: false,
    emptyPoorSoundsComingNote: false,
    droppedLongNoteFallsSilent: false,
    mineReachUs: 0,
  };
}

export function totalOf(chartTotal: GaugeTotal, noteCount: number): number {
  return totalPercent(chartTotal, Math.max(260, (7.605 * noteCount) / (0.01 * noteCount + 6.5)));
}

const LEVELS = { startPercent: 20, failBelow: 1 };

export const beatoraja: RuleSet = {
  label: 'beatoraja',
  judge: (rank) => judgeOf(rank, BEATORAJA_KEY, BEATORAJA_SCRATCH),

  gauge(kind, noteCount, chartTotal) {
    const total = totalOf(chartTotal, noteCount);
    const gain = isSurvival(kind)
      ? clamp((2 * total - 320) / noteCount, 0, 0.15) / 0.15
      : total / noteCount;
    return gaugeFromRow(kind, GAUGES[kind], { gain, loss: 1 }, LEVELS);
  },
};

/** For ten keys too. */
export const beatorajaFiveKeys: RuleSet = {
  label: beatoraja.label,
  judge: (rank) => ({ ...judgeOf(rank, FIVE_KEY, FIVE_KEY_SCRATCH), emptyPoorBreaksCombo: true }),

  gauge(kind, noteCount, chartTotal) {
    const total = totalOf(chartTotal, noteCount);
    const loss = kind === 'ex-hard' ? damageFactor(total, noteCount) : 1;
    const rules = gaugeFromRow(
      kind,
      FIVE_KEY_GAUGES[kind],
      { gain: total / noteCount, loss },
      LEVELS,
    );
    if (isSurvival(kind)) return rules;
    return { ...rules, clearAt: (kind === 'assist-easy' ? 50 : 75) * PERCENT };
  },
};
