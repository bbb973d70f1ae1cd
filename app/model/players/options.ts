import { z } from 'zod';
import { clamp } from '../../clamp.ts';
import { SORTS } from '../library/wheel.ts';
import type { Accuracy } from '../../rules/play/accuracy.ts';
import { ARRANGEMENTS } from '../../rules/play/arrangement.ts';
import { PACEMAKERS } from '../../rules/play/pacemaker.ts';
import { PLAY_SIDES } from '../../rules/play/play-setup.ts';
import { GAUGE_KINDS } from '../../rules/rule-sets/play-rules.ts';
import { GREEN_NUMBER, HIDDEN_OR_LIFT, SUDDEN } from '../../rules/play/scroll.ts';
import { within } from '../settings/settings.ts';

export const SIDE_CHOICES = ['auto', ...PLAY_SIDES] as const;
export const JUDGE_OFFSET_MS = { lowest: -100, highest: 100, step: 1 } as const;

/** Fewer hits say too little about a player's timing. */
const FEWEST_HITS_TO_ADJUST = 30;
/** Half of each error is taken up, so that one odd song cannot throw the offset far. */
const ADJUSTED_SHARE = 0.5;

/** What each player sets for themselves. A stored value that is missing or bad takes its default. */
const optionsSchema = z.object({
  gauge: z.enum(GAUGE_KINDS).catch('normal'),
  arrangement: z.enum(ARRANGEMENTS).catch('off'),
  /** For the right side of a double. */
  secondArrangement: z.enum(ARRANGEMENTS).catch('off'),
  flip: z.boolean().catch(false),
  autoScratch: z.boolean().catch(false),
  side: z.enum(SIDE_CHOICES).catch('auto'),

  greenNumber: within(GREEN_NUMBER).catch(GREEN_NUMBER.usual),
  isFloating: z.boolean().catch(false),
  isSuddenOn: z.boolean().catch(false),
  sudden: within(SUDDEN).catch(200),
  hidden: within(HIDDEN_OR_LIFT).catch(0),
  lift: within(HIDDEN_OR_LIFT).catch(0),

  /** Positive for a player who tends to be late. */
  judgeOffsetMs: within(JUDGE_OFFSET_MS).catch(0),
  adjustsOffset: z.boolean().catch(false),
  pacemaker: z.enum(PACEMAKERS).catch('best'),
  sort: z.enum(SORTS).catch('title'),
});

export type PlayerOptions = Readonly<z.infer<typeof optionsSchema>>;

export const DEFAULT_OPTIONS: PlayerOptions = optionsSchema.parse({});

export function toPlayerOptions(stored: unknown): PlayerOptions {
  return optionsSchema.catch(DEFAULT_OPTIONS).parse(stored);
}

/** SUDDEN+ at this white number. At 0 it is off, and remembers where it was. */
export function suddenAt(sudden: number): Partial<PlayerOptions> {
  return sudden === 0 ? { isSuddenOn: false } : { isSuddenOn: true, sudden };
}

/** Where the automatic offset moves to after a play. */
export function offsetAfterMs(options: PlayerOptions, accuracy: Accuracy): number {
  const { judgeOffsetMs, adjustsOffset } = options;
  if (!adjustsOffset || accuracy.hitCount < FEWEST_HITS_TO_ADJUST) return judgeOffsetMs;

  const shiftMs = Math.round((ADJUSTED_SHARE * (accuracy.medianErrorUs ?? 0)) / 1000);
  return clamp(judgeOffsetMs + shiftMs, JUDGE_OFFSET_MS.lowest, JUDGE_OFFSET_MS.highest);
}
