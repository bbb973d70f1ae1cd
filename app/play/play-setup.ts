import { z } from 'zod';
import { playTimingSchema } from '../timing/play-timing.ts';
import { playRulesSchema } from './rules/play-rules.ts';

export const PLAY_SIDES = ['left', 'right'] as const;
export type PlaySide = (typeof PLAY_SIDES)[number];

/** All that is fixed before a play begins. It is the header of its replay. */
export const playSetupSchema = z.object({
  engineVersion: z.int(),
  chart: z.object({ sha256: z.string(), md5: z.string(), path: z.string(), title: z.string() }),
  /** The seed behind the draws; they are stored too, so that no generator has to stay the same. */
  seed: z.int(),
  draws: z.array(z.int()),
  rules: playRulesSchema,
  timing: playTimingSchema,
  options: z.object({ side: z.enum(PLAY_SIDES), autoplay: z.boolean(), greenNumber: z.int() }),
});

export type PlaySetup = z.infer<typeof playSetupSchema>;
