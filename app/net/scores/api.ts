// What a score server takes and gives, under /v1. docs/server.md has the routes.
import { z } from 'zod';
import { CLEAR_LAMPS, sha256Schema } from '../../rules/play/best.ts';
import { RULE_SET_NAMES } from '../../rules/rule-sets/play-rules.ts';

export const LONGEST_NAME = 8;
export const LONGEST_EVENT_NAME = 40;
export const PIN_LENGTH = 4;

/** With a name after it, the id of a guest. Guests of the same name are one player. */
export const GUEST_PREFIX = 'guest:';

export const idSchema = z.string().min(1).max(100);
export const cardSchema = z.string().regex(/^[\dA-F]{16}$/);
const pinSchema = z.string().regex(new RegExp(`^\\d{${PIN_LENGTH}}$`));
/** A character may be two code units, and its capital three characters. */
const nameSchema = z
  .string()
  .min(1)
  .max(3 * LONGEST_NAME);

export const profileSchema = z.object({
  name: nameSchema,
  /** Whoever takes them checks them, as stored ones are. */
  options: z.unknown().optional(),
});
export const pinTrySchema = z.object({ pin: pinSchema });
export const newCardSchema = profileSchema.extend({ card: cardSchema, pin: pinSchema });

export const submissionSchema = z.object({
  player: z.object({ id: idSchema, name: nameSchema }),
  event: z.string().min(1).max(LONGEST_EVENT_NAME).nullable(),
  playedAtMs: z.int().min(0).max(8.64e15),
  /** A replay file's JSON. The verifier checks the rest of it. */
  replay: z.looseObject({
    setup: z.looseObject({ chart: z.looseObject({ sha256: sha256Schema }) }),
  }),
});
export type Submission = z.infer<typeof submissionSchema>;

const carriedBestSchema = z.object({
  sha256: sha256Schema,
  /** An older server leaves it out, and gives the best over all rule sets. */
  rules: z.enum(RULE_SET_NAMES).optional(),
  lamp: z.enum(CLEAR_LAMPS),
  exScore: z.int(),
  maxCombo: z.int(),
  missCount: z.int().nullable(),
  playCount: z.int(),
});
export type CarriedBest = z.infer<typeof carriedBestSchema>;

export const signedInSchema = z.object({
  player: profileSchema.extend({ id: idSchema }),
  bests: z.array(carriedBestSchema),
});

/** The HTTP status of each refusal. */
export const REFUSALS = {
  'bad-request': 400,
  'bad-token': 401,
  'wrong-pin': 403,
  'not-allowed': 403,
  'not-found': 404,
  'unknown-card': 404,
  'card-taken': 409,
  'unknown-chart': 409,
  'retired-card': 410,
  'too-large': 413,
  'not-ranked': 422,
  locked: 423,
  'too-fast': 429,
  failure: 500,
  'newer-engine': 501,
  busy: 503,
} as const;
export type RefusalCode = keyof typeof REFUSALS;

export const refusalSchema = z.object({
  error: z.string(),
  message: z.string(),
  triesLeft: z.int().optional(),
  minutesLeft: z.int().optional(),
});
export type RefusalBody = z.infer<typeof refusalSchema>;

export class Refusal extends Error {
  readonly code: RefusalCode;
  readonly details: Pick<RefusalBody, 'triesLeft' | 'minutesLeft'>;

  constructor(code: RefusalCode, message: string, details: Refusal['details'] = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }
}
