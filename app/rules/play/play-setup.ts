import { z } from 'zod';
import { longArray } from '../../array-schema.ts';
import { isAmong } from '../../is-among.ts';
import { t, type UiText } from '../../ui-text.ts';
import type { Chart } from '../chart/chart.ts';
import { LONG_NOTE_TYPES } from '../chart/long-note.ts';
import {
  CLASS_GAUGE_KINDS,
  playRulesSchema,
  ruleOptionsSchema,
  type PlayRules,
} from '../rule-sets/play-rules.ts';
import { playTimingSchema } from '../timing/play-timing.ts';
import { ARRANGEMENTS, keyOrderSchema, PLAIN_KEY_ORDER } from './arrangement.ts';

export const PLAY_SIDES = ['left', 'right'] as const;
export type PlaySide = (typeof PLAY_SIDES)[number];

/** The part of a chart that is practised, in its own time at 100%. With no end it runs to the chart's. */
const stretchSchema = z.object({ fromUs: z.int(), toUs: z.int().nullable() });
export type Stretch = z.infer<typeof stretchSchema>;

export const RATE_PERCENT = { lowest: 50, highest: 200, step: 5 } as const;

const arrangement = z.enum(ARRANGEMENTS);

/** Those that came with version 3 of the engine. One that does not change the chart is left at its default. */
const laterOptionsSchema = ruleOptionsSchema.extend({
  keyOrder: keyOrderSchema.default(PLAIN_KEY_ORDER),
  ratePercent: z.int().min(RATE_PERCENT.lowest).max(RATE_PERCENT.highest).default(100),
  longNoteMode: z.enum(LONG_NOTE_TYPES).default('ln'),
  isConstantSpeed: z.boolean().default(false),
  removesLongNotes: z.boolean().default(false),
  removesMines: z.boolean().default(false),
});
export const LATER_DEFAULTS = laterOptionsSchema.parse({});

/** All that is fixed before a play begins. It is the header of its replay. */
export const playSetupSchema = z.object({
  engineVersion: z.int(),
  chart: z.object({ sha256: z.string(), md5: z.string(), path: z.string(), title: z.string() }),
  /** Decides where the RANDOM options put the notes. */
  seed: z.int(),
  draws: longArray(z.int()),
  rules: playRulesSchema,
  timing: playTimingSchema,
  options: laterOptionsSchema.extend({
    side: z.enum(PLAY_SIDES),
    autoplay: z.boolean(),
    greenNumber: z.int(),
    arrangements: z.tuple([arrangement, arrangement]).default(['off', 'off']),
    flip: z.boolean().default(false),
    autoScratch: z.boolean().default(false),
    stretch: stretchSchema.nullable().default(null),
  }),
});

export type PlaySetup = z.infer<typeof playSetupSchema>;
export type PlayOptions = PlaySetup['options'];

/** The oldest that plays it alike, so that older score servers take what they can. */
export function engineVersionFor(chart: Chart, rules: PlayRules, options: PlayOptions): number {
  const keys = Object.keys(LATER_DEFAULTS) as (keyof typeof LATER_DEFAULTS)[];
  const isLater =
    keys.some((key) => options[key] !== LATER_DEFAULTS[key]) ||
    options.arrangements.includes('by-hand') ||
    isAmong(['hazard', ...CLASS_GAUGE_KINDS], rules.gauge.kind) ||
    rules.judge.emptyPoorBreaksCombo;
  return isLater ? 3 : chart.engineVersion;
}

/** Such a play can earn ASSIST CLEAR and nothing else. */
export function isAssisted(options: PlayOptions): boolean {
  const { windowPercent, isConstantSpeed, removesLongNotes, removesMines } = options;
  return windowPercent > 100 || isConstantSpeed || removesLongNotes || removesMines;
}

/** Why it may enter no ranking, if it may not. */
export function whyUnranked(options: PlayOptions): UiText | null {
  if (options.autoplay) return t`Autoplay never ranks.`;
  if (options.stretch) return t`Practice never ranks.`;
  if (options.ratePercent !== 100) return t`A play at another rate never ranks.`;
  if (isAssisted(options)) return t`An assisted play never ranks.`;
  return options.longNoteMode === 'ln' ? null : t`A play with added charge notes never ranks.`;
}
