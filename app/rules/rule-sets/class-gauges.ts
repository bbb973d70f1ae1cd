// The gauges of a table's courses.
import type { Chart } from '../chart/chart.ts';
import { MODES } from '../chart/lanes.ts';
import { judgedNoteCount } from '../chart/long-note.ts';
import { damageFactor, lr2TotalOf } from './lr2.ts';
import {
  PERCENT,
  type ClassGaugeKind,
  type GaugeKind,
  type GaugeRules,
  type RuleOptions,
  type RuleSetName,
} from './play-rules.ts';
import { fixedGauge, gaugeFromRow, isSurvival, type GaugeRow } from './rule-set.ts';

type GaugeTable = NonNullable<RuleOptions['gaugeTable']>;

const SEVEN_KEY_MERCY = [5, 10, 15, 20, 25].map((below, step) => ({
  below: below * PERCENT,
  percent: 40 + 10 * step,
}));
const LR2_MERCY = [{ below: 30 * PERCENT, percent: 60 }];

const TABLES: Record<GaugeTable, Record<ClassGaugeKind, GaugeRow>> = {
  gauge_7k: {
    class: { gain: [0.15, 0.12, 0.06], loss: [1.5, 3, 1.5], mercy: SEVEN_KEY_MERCY },
    'ex-class': { gain: [0.15, 0.12, 0.03], loss: [3, 6, 3] },
    'ex-hard-class': { gain: [0.15, 0.06, 0], loss: [5, 10, 5] },
  },
  gauge_9k: {
    class: { gain: [0.15, 0.12, 0.06], loss: [1.5, 3, 3], mercy: SEVEN_KEY_MERCY },
    'ex-class': { gain: [0.15, 0.12, 0.03], loss: [3, 6, 6] },
    'ex-hard-class': { gain: [0.15, 0.06, 0], loss: [5, 10, 10] },
  },
  gauge_5k: {
    class: { gain: [0.01, 0.01, 0], loss: [0.5, 1, 0.5] },
    'ex-class': { gain: [0.01, 0.01, 0], loss: [1, 2, 1] },
    'ex-hard-class': { gain: [0.01, 0.01, 0], loss: [2.5, 5, 2.5] },
  },
  gauge_lr2: {
    class: { gain: [0.1, 0.1, 0.05], loss: [2, 3, 2], mercy: LR2_MERCY },
    'ex-class': { gain: [0.1, 0.1, 0.05], loss: [6, 10, 2], mercy: LR2_MERCY },
    'ex-hard-class': { gain: [0.1, 0.1, 0.05], loss: [12, 20, 2] },
  },
};

export function classGauge(
  kind: ClassGaugeKind,
  table: GaugeTable | null,
  rules: RuleSetName,
  chart: Chart,
): GaugeRules {
  const isAsInLr2 = rules === 'lr2' && (table ?? 'gauge_lr2') === 'gauge_lr2';
  if (isAsInLr2) return lr2ClassGauge(kind, chart);
  const ofMode = MODES[chart.info.mode].keysPerSide === 5 ? 'gauge_5k' : 'gauge_7k';
  return fixedGauge(kind, TABLES[table ?? ofMode][kind]);
}

/** LR2 itself differs a little from the table that is named after it, and has no third gauge. */
function lr2ClassGauge(kind: ClassGaugeKind, chart: Chart): GaugeRules {
  const row = TABLES.gauge_lr2[kind];
  const failBelow = 2 * PERCENT;
  if (kind === 'ex-hard-class') return fixedGauge(kind, row, failBelow);

  const noteCount = Math.max(1, judgedNoteCount(chart));
  const loss = kind === 'class' ? 1 : damageFactor(lr2TotalOf(chart.total, noteCount), noteCount);
  return gaugeFromRow(
    kind,
    { ...row, gain: [0.1, 0.1, 0.04], mercy: [{ below: 32 * PERCENT, percent: 60 }] },
    { gain: 1, loss },
    { startPercent: 100, failBelow },
  );
}

export function classGaugeKindFor(chosen: GaugeKind): ClassGaugeKind {
  if (!isSurvival(chosen)) return 'class';
  return chosen === 'hard' ? 'ex-class' : 'ex-hard-class';
}
