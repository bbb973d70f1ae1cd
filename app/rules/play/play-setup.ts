import { z } from 'zod';
import { longArray } from '../../array-schema.ts';
import { playTimingSchema } from '../timing/play-timing.ts';
import { ARRANGEMENTS } from './arrangement.ts';
import { playRulesSchema } from '../rule-sets/play-rules.ts';

export const PLAY_SIDES = ['left', 'right'] as const;
export type PlaySide = (typeof PLAY_SIDES)[number];

/** The part of a chart that is practised. With no end it runs to the chart's. */
const stretchSchema = z.object({ fromUs: z.int(), toUs: z.int().nullable() });
export type Stretch = z.infer<typeof stretchSchema>;

const arrangement = z.enum(ARRANGEMENTS);

/** All that is fixed before a play begins. It is the header of its replay. */
export const playSetupSchema = z.object({
  engineVersion: z.int(),
  chart: z.object({ sha256: z.string(), md5: z.string(), path: z.string(), title: z.string() }),
  /** Decides where the RANDOM options put the notes. */
  seed: z.int(),
  draws: longArray(z.int()),
  rules: playRulesSchema,
  timing: playTimingSchema,
  options: z.object({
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
