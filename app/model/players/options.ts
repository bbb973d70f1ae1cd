import { z } from 'zod';
import { clamp, stepWithin } from '../../clamp.ts';
import { LONG_NOTE_TYPES } from '../../rules/chart/long-note.ts';
import {
  arrangementLabel,
  GAUGE_LABELS,
  GAUGE_SHIFT_LABELS,
  signedMsLabel,
} from '../../rules/labels/labels.ts';
import type { Accuracy } from '../../rules/play/accuracy.ts';
import {
  ARRANGEMENTS,
  keyOrderSchema,
  PLAIN_KEY_ORDER,
  type Arrangement,
} from '../../rules/play/arrangement.ts';
import { PACEMAKERS, type Pacemaker } from '../../rules/play/pacemaker.ts';
import { PLAY_SIDES, RATE_PERCENT } from '../../rules/play/play-setup.ts';
import { GREEN_NUMBER, HI_SPEED, HIDDEN_OR_LIFT, SUDDEN } from '../../rules/play/scroll.ts';
import { GAUGE_KINDS, GAUGE_SHIFTS } from '../../rules/rule-sets/play-rules.ts';
import { NO_PREFERENCES, skinPreferencesSchema } from '../../skin/choice.ts';
import { SORTS } from '../library/wheel.ts';
import {
  choice,
  initialValuesOf,
  range,
  stored,
  toggle,
  type Declaration,
  type ValuesOf,
} from '../settings/declaration.ts';

/** As a rival's id: whoever leads a chart on the score server. */
export const SERVER_LEADER = 'server:leader';

const JUDGE_OFFSET_MS = { lowest: -100, highest: 100, step: 1 };

/** Fewer hits say too little about a player's timing. */
const FEWEST_HITS_TO_ADJUST = 30;
/** Half of each error is taken up, so that one odd song cannot throw the offset far. */
const ADJUSTED_SHARE = 0.5;

/** Who the options are shown to. */
export interface Occasion {
  readonly mayPlayDoubles: boolean;
  readonly isAlone: boolean;
  /** At home and not linked, where no ranking is played for. */
  readonly mayTrain: boolean;
  readonly pacemaker: Pacemaker;
}

const whiteLabel = (white: number): string => (white === 0 ? 'Off' : String(white));
const forDoubles = ({ mayPlayDoubles }: Occasion): string | false =>
  !mayPlayDoubles && 'For doubles.';

const forTraining = ({ mayTrain }: Occasion): string | false => !mayTrain && 'For home play.';
const percentLabel = (percent: number): string => `${percent}%`;

const PACEMAKER_LABELS: Partial<Record<Pacemaker, string>> = {
  next: 'Next rank',
  percent: 'Percentage',
};

const KEY_COUNT = choice<number>([0, 5, 7, 10, 14], 0, (keys) =>
  keys === 0 ? 'All' : `${keys} keys`,
);
export const KEY_COUNTS = KEY_COUNT.dial;

/** What each player sets for themselves, in the order of their menu. */
const DECLARED = {
  greenNumber: {
    ...range(GREEN_NUMBER, GREEN_NUMBER.usual),
    label: 'Green number',
    help: 'How long a note is in view. Lower is faster.',
  },
  gauge: {
    ...choice(GAUGE_KINDS, 'normal', (kind) => GAUGE_LABELS[kind]),
    label: 'Gauge',
    help: 'Hard gauges start full, and end the song when empty.',
  },
  gaugeShift: {
    ...choice(GAUGE_SHIFTS, 'off', (shift) => GAUGE_SHIFT_LABELS[shift]),
    label: 'Gauge shift',
    help: 'Plays on when the gauge is empty, or moves to another.',
  },
  arrangement: {
    ...choice(ARRANGEMENTS, 'off', arrangementLabel),
    label: 'RANDOM',
    help: 'Moves the notes to other keys. The turntable stays.',
  },
  secondArrangement: {
    ...choice(ARRANGEMENTS, 'off', arrangementLabel),
    label: 'RANDOM, right side',
    help: 'The same for the right side of a double.',
    idleBecause: forDoubles,
  },
  keyOrder: stored(keyOrderSchema, PLAIN_KEY_ORDER),
  flip: {
    ...toggle(false),
    label: 'Flip',
    help: 'Swaps the sides of a double.',
    idleBecause: forDoubles,
  },
  autoScratch: {
    ...toggle(false),
    label: 'Auto-scratch',
    help: 'The turntable plays itself, and scores nothing.',
  },

  isSuddenOn: toggle(false),
  sudden: {
    ...range(SUDDEN, 200, whiteLabel),
    label: 'SUDDEN+',
    help: 'Covers the top of the lanes, in thousandths.',
  },
  hidden: {
    ...range(HIDDEN_OR_LIFT, 0, whiteLabel),
    label: 'HIDDEN+',
    help: 'Covers the lanes above the judge line.',
  },
  lift: { ...range(HIDDEN_OR_LIFT, 0, whiteLabel), label: 'LIFT', help: 'Raises the judge line.' },
  isFloating: {
    ...toggle(false),
    label: 'Floating hi-speed',
    help: 'Moving a cover fits the speed to the tempo of the moment.',
  },
  greenStep: {
    ...choice<number>([GREEN_NUMBER.step, 1], GREEN_NUMBER.step),
    label: 'Green number step',
    help: 'How far each press moves it, here and in play.',
  },
  hiSpeed: {
    ...range(HI_SPEED, 0, (speed) => (speed === 0 ? 'Off' : `x${(speed / 100).toFixed(2)}`)),
    label: 'Hi-speed',
    help: 'A fixed multiplier, in place of the green number.',
  },
  bga: {
    ...choice(['on', 'dimmed', 'off'], 'on'),
    label: 'BGA',
    help: "The song's pictures and video.",
  },

  /** Positive for a player who tends to be late. */
  judgeOffsetMs: {
    ...range(JUDGE_OFFSET_MS, 0, signedMsLabel),
    label: 'Judge offset',
    help: 'Raise it if you get more SLOW than FAST.',
  },
  adjustsOffset: {
    ...toggle(false),
    label: 'Automatic offset',
    help: 'Moves the judge offset towards your timing after each song.',
  },
  pacemaker: {
    ...choice(PACEMAKERS, 'best', (pacemaker) => PACEMAKER_LABELS[pacemaker] ?? pacemaker),
    label: 'Pacemaker',
    help: 'Shows how far ahead of it you are.',
  },
  targetPercent: {
    ...range({ lowest: 50, highest: 100, step: 1 }, 90, percentLabel),
    label: 'Target',
    help: 'Of the best possible EX score.',
    idleBecause: ({ pacemaker }: Occasion) => pacemaker !== 'percent' && 'For a percentage.',
  },
  rivalId: {
    ...stored(z.string().max(100).nullable(), null),
    label: 'Rival',
    help: "Another profile of this cabinet, or each chart's leader on the server.",
    idleBecause: ({ pacemaker }: Occasion) => pacemaker !== 'rival' && 'For a rival.',
  },
  side: {
    ...choice(['auto', ...PLAY_SIDES], 'auto'),
    label: 'Side',
    help: 'Where the lanes of a single are. Auto is the side that you play on.',
    idleBecause: ({ isAlone }: Occasion) => !isAlone && 'For one player.',
  },

  longNoteMode: {
    ...choice(LONG_NOTE_TYPES, 'ln'),
    label: 'Long notes',
    help: 'For charts that leave it open. Each has its own record.',
    idleBecause: forTraining,
  },
  ratePercent: {
    ...range(RATE_PERCENT, 100, percentLabel),
    label: 'Rate',
    help: 'Plays the song faster or slower. Only 100% sets a record.',
    idleBecause: forTraining,
  },
  keepsPitch: {
    ...toggle(true),
    label: 'Keep the pitch',
    help: 'Off lets it follow the rate, as a tape does.',
    idleBecause: forTraining,
  },
  isConstantSpeed: {
    ...toggle(false),
    label: 'Constant speed',
    help: 'An assist: no tempo changes or stops in the scroll.',
    idleBecause: forTraining,
  },
  removesLongNotes: {
    ...toggle(false),
    label: 'No long notes',
    help: 'An assist: each becomes a tap.',
    idleBecause: forTraining,
  },
  removesMines: {
    ...toggle(false),
    label: 'No mines',
    help: 'An assist.',
    idleBecause: forTraining,
  },
  windowPercent: {
    ...range({ lowest: 100, highest: 400, step: 25 }, 100, percentLabel),
    label: 'Judge windows',
    help: 'An assist above 100%. Assists earn ASSIST CLEAR, and no score.',
    idleBecause: forTraining,
  },

  skins: stored(skinPreferencesSchema, NO_PREFERENCES),
  sort: choice(SORTS, 'title'),
  /** Of the charts that the wheel lists. 0 is all. */
  keyCount: KEY_COUNT,
};

export type PlayerOptions = ValuesOf<typeof DECLARED>;

export const OPTIONS: {
  readonly [Key in keyof PlayerOptions]: Declaration<PlayerOptions[Key], Occasion>;
} = DECLARED;
export const DEFAULT_OPTIONS: PlayerOptions = initialValuesOf(DECLARED);

/** A stored value that is missing or bad takes its default. */
export function toPlayerOptions(stored: unknown): PlayerOptions {
  const given = Object(stored) as Record<string, unknown>;
  const entries = Object.entries(OPTIONS).map(([key, { schema, initial }]) => [
    key,
    schema.safeParse(given[key]).data ?? initial,
  ]);
  return Object.fromEntries(entries) as PlayerOptions;
}

/** Where players are ranked against one another, nobody picks their own order. */
export function withoutHandOrder({
  arrangement,
  secondArrangement,
}: PlayerOptions): Partial<PlayerOptions> {
  const drawn = (each: Arrangement): Arrangement => (each === 'by-hand' ? 'random' : each);
  return { arrangement: drawn(arrangement), secondArrangement: drawn(secondArrangement) };
}

/** The green number so many presses on. */
export function greenAfter({ greenNumber, greenStep }: PlayerOptions, steps: number): number {
  return stepWithin({ ...GREEN_NUMBER, step: greenStep }, greenNumber, steps);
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
