import { z } from 'zod';
import { longArray } from '../../array-schema.ts';
import { isAmong } from '../../is-among.ts';
import { GRADES } from './grade.ts';
import { windowsSchema } from './windows.ts';

export const RULE_SET_NAMES = ['iidx', 'lr2', 'beatoraja'] as const;
export type RuleSetName = (typeof RULE_SET_NAMES)[number];

/** Rising. */
export const GAUGE_KINDS = ['assist-easy', 'easy', 'normal', 'hard', 'ex-hard', 'hazard'] as const;
export type GaugeKind = (typeof GAUGE_KINDS)[number];

/** Rising. A table's course has one of these, and the operator's own has `course`. */
export const CLASS_GAUGE_KINDS = ['class', 'ex-class', 'ex-hard-class'] as const;
export type ClassGaugeKind = (typeof CLASS_GAUGE_KINDS)[number];

export const GAUGE_SHIFTS = ['off', 'continue', 'to-normal', 'best-clear', 'down'] as const;
export type GaugeShift = (typeof GAUGE_SHIFTS)[number];

/** The options that bear on the rule values. */
export const ruleOptionsSchema = z.object({
  gaugeShift: z.enum(GAUGE_SHIFTS).default('off'),
  windowPercent: z.int().min(100).max(400).default(100),
  /** These two are a course's constraints. */
  judgeLimit: z.enum(['no_good', 'no_great']).nullable().default(null),
  gaugeTable: z.enum(['gauge_lr2', 'gauge_5k', 'gauge_7k', 'gauge_9k']).nullable().default(null),
});
export type RuleOptions = z.infer<typeof ruleOptionsSchema>;

/** Gauge levels are whole millionths of a percent, so that every machine adds them alike. */
export const PERCENT = 1_000_000;
export const FULL_GAUGE = 100 * PERCENT;

const laneRulesSchema = z.object({
  press: windowsSchema,
  release: windowsSchema,
  /** A press this close before a note, yet too early to take it, is an empty POOR. */
  emptyPoorBeforeUs: z.int(),
  /** So is one up to this long after a note that is already judged; null for never. */
  emptyPoorAfterUs: z.int().nullable(),
});

const judgeRulesSchema = z.object({
  key: laneRulesSchema,
  scratch: laneRulesSchema,
  /** One for each of the chart's `otherRanks`, if it has any. */
  otherRanks: longArray(z.object({ key: laneRulesSchema, scratch: laneRulesSchema })).optional(),
  /** `combo` passes over a note that could only be BAD, if the next one can be GOOD. */
  pick: z.enum(['oldest', 'combo']),
  badAlsoTakesNextNote: z.boolean(),
  emptyPoorSoundsComingNote: z.boolean(),
  droppedLongNoteFallsSilent: z.boolean(),
  /** A press this close before a mine sets it off, even if let go in time. */
  mineReachUs: z.int(),
  emptyPoorBreaksCombo: z.boolean().optional(),
});

const gaugeRulesSchema = z.object({
  kind: z.enum([...GAUGE_KINDS, ...CLASS_GAUGE_KINDS, 'course']),
  start: z.int(),
  floor: z.int(),
  /** The level that clears the song at its end. */
  clearAt: z.int(),
  /** The song ends at once under this level. */
  failBelow: z.int(),
  change: z.record(z.enum(GRADES), z.int()),
  /** Damage is cut to `percent` while the gauge is under a level; the lowest level comes first. */
  mercy: longArray(z.object({ below: z.int(), percent: z.int() })),
});

/** Every value that decides a judgement, worked out for one chart. A replay stores them. */
export const playRulesSchema = z.object({
  name: z.enum(RULE_SET_NAMES),
  judge: judgeRulesSchema,
  gauge: gaugeRulesSchema,
  /** With a gauge shift these run side by side, lowest first, and none ends the song. */
  shiftGauges: z.array(gaugeRulesSchema).min(1).max(GAUGE_KINDS.length).optional(),
});

export type LaneRules = z.infer<typeof laneRulesSchema>;
export type JudgeRules = z.infer<typeof judgeRulesSchema>;
export type GaugeRules = z.infer<typeof gaugeRulesSchema>;
export type PlayRules = z.infer<typeof playRulesSchema>;

export function isCourseGauge(kind: GaugeRules['kind']): kind is ClassGaugeKind | 'course' {
  return !isAmong(GAUGE_KINDS, kind);
}

export function gaugesOf({ gauge, shiftGauges }: PlayRules): readonly GaugeRules[] {
  return shiftGauges ?? [gauge];
}
