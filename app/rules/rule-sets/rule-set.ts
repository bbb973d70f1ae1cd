import type { GaugeTotal, JudgeRank } from '../chart/chart.ts';
import { clamp } from '../../clamp.ts';
import { byGrade } from './grade.ts';
import {
  FULL_GAUGE,
  PERCENT,
  type GaugeKind,
  type GaugeRules,
  type JudgeRules,
} from './play-rules.ts';

/** Hazard is the same in every game. */
export type OwnGaugeKind = Exclude<GaugeKind, 'hazard'>;

/** One game's way of judging. */
export interface RuleSet {
  readonly label: string;
  judge(rank: JudgeRank, inFrames: boolean): JudgeRules;
  gauge(kind: OwnGaugeKind, noteCount: number, total: GaugeTotal): GaugeRules;
}

type Triple = readonly [number, number, number];

/** A row of a gauge table, in percent. */
export interface GaugeRow {
  /** For PGREAT, GREAT and GOOD. */
  readonly gain: Triple;
  /** For BAD, POOR and empty POOR. */
  readonly loss: Triple;
  readonly mercy?: GaugeRules['mercy'];
}

/** Whether it starts full, and can run out. */
export function isSurvival(kind: GaugeRules['kind']): boolean {
  return kind !== 'assist-easy' && kind !== 'easy' && kind !== 'normal';
}

export function gaugeFromRow(
  kind: GaugeRules['kind'],
  row: GaugeRow,
  factors: { readonly gain: number; readonly loss: number },
  levels: { readonly startPercent: number; readonly failBelow: number },
): GaugeRules {
  const percents = [
    ...row.gain.map((percent) => percent * factors.gain),
    ...row.loss.map((percent) => -percent * factors.loss),
  ];
  const change = byGrade((_, index) =>
    Math.round(clamp(percents[index] ?? 0, -100, 100) * PERCENT),
  );
  const common = { kind, change, mercy: row.mercy ?? [] };

  if (isSurvival(kind)) {
    return { ...common, start: FULL_GAUGE, floor: 0, clearAt: 0, failBelow: levels.failBelow };
  }
  return {
    ...common,
    start: levels.startPercent * PERCENT,
    floor: 2 * PERCENT,
    clearAt: (kind === 'assist-easy' ? 60 : 80) * PERCENT,
    failBelow: 0,
  };
}

/** What a chart gains when every note is PGREAT, given the game's own default. */
export function totalPercent(total: GaugeTotal, defaultPercent: number): number {
  if (total.kind === 'default' || total.value <= 0) return defaultPercent;
  return total.kind === 'absolute' ? total.value : (defaultPercent * total.value) / 100;
}

/** The chart's `#RANK`, if it has one. Early bmson editors wrote it as `judge_rank`. */
export function rankNumber(rank: JudgeRank): number | undefined {
  if (rank.kind === 'rank') return rank.rank;
  return rank.kind === 'bmson' && rank.percent < 5 ? rank.percent : undefined;
}

/** For a gauge that starts full, and that nothing of the chart bears on. */
export function fixedGauge(kind: GaugeRules['kind'], row: GaugeRow, failBelow = 1): GaugeRules {
  return gaugeFromRow(kind, row, { gain: 1, loss: 1 }, { startPercent: 100, failBelow });
}
