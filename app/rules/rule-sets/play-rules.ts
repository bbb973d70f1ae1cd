import { z } from 'zod';
import { longArray } from '../../array-schema.ts';
import { GRADES } from './grade.ts';
import { windowsSchema } from './windows.ts';

export const RULE_SET_NAMES = ['iidx', 'lr2', 'beatoraja'] as const;
export type RuleSetName = (typeof RULE_SET_NAMES)[number];

export const GAUGE_KINDS = ['assist-easy', 'easy', 'normal', 'hard', 'ex-hard'] as const;
export type GaugeKind = (typeof GAUGE_KINDS)[number];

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
});

const gaugeRulesSchema = z.object({
  kind: z.enum([...GAUGE_KINDS, 'course']),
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
});

export type LaneRules = z.infer<typeof laneRulesSchema>;
export type JudgeRules = z.infer<typeof judgeRulesSchema>;
export type GaugeRules = z.infer<typeof gaugeRulesSchema>;
export type PlayRules = z.infer<typeof playRulesSchema>;
