import { z } from 'zod';
import { clamp, stepWithin } from '../../clamp.ts';
import { LANGUAGE_NAMES } from '../../languages.ts';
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
import { RATE_PERCENT } from '../../rules/play/play-setup.ts';
import { GREEN_NUMBER, HI_SPEED, HIDDEN_OR_LIFT, SUDDEN } from '../../rules/play/scroll.ts';
import { GAUGE_KINDS, GAUGE_SHIFTS } from '../../rules/rule-sets/play-rules.ts';
import { NO_PREFERENCES, skinPreferencesSchema } from '../../skin/choice.ts';
import { t, tAs, type UiText } from '../../ui-text.ts';
import type { Sort } from '../library/wheel.ts';
import {
  choice,
  initialValuesOf,
  namedChoice,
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

const whiteLabel = (white: number): UiText => (white === 0 ? t`Off` : String(white));
const forDoubles = ({ mayPlayDoubles }: Occasion): UiText | false =>
  !mayPlayDoubles && t`For doubles.`;

const forTraining = ({ mayTrain }: Occasion): UiText | false => !mayTrain && t`For home play.`;
const percentLabel = (percent: number): string => `${percent}%`;

const PACEMAKER_LABELS: Partial<Record<Pacemaker, UiText>> = {
  off: t`Off`,
  best: t`Best`,
  rival: t`Rival`,
  next: t`Next rank`,
  percent: t`Percentage`,
};

const KEY_COUNT = choice<number>([0, 5, 7, 10, 14], 0, (keys) =>
  keys === 0 ? t`All` : t`${keys} keys`,
);
export const KEY_COUNTS = KEY_COUNT.dial;

/** What each player sets for themselves, in the order of their menu. */
const DECLARED = {
  greenNumber: {
    ...range(GREEN_NUMBER, GREEN_NUMBER.usual),
    label: t`Green number`,
    help: t`How long a note is in view. Lower is faster.`,
  },
  gauge: {
    ...choice(GAUGE_KINDS, 'normal', (kind) => GAUGE_LABELS[kind]),
    label: t`Gauge`,
    help: t`Hard gauges start full, and end the song when empty.`,
  },
  gaugeShift: {
    ...choice(GAUGE_SHIFTS, 'off', (shift) => GAUGE_SHIFT_LABELS[shift]),
    label: t`Gauge shift`,
    help: t`Plays on when the gauge is empty, or moves to another.`,
  },
  arrangement: {
    ...choice(ARRANGEMENTS, 'off', arrangementLabel),
    label: 'RANDOM',
    help: t`Moves the notes to other keys. The turntable stays.`,
  },
  secondArrangement: {
    ...choice(ARRANGEMENTS, 'off', arrangementLabel),
    label: t`RANDOM, right side`,
    help: t`The same for the right side of a double.`,
    idleBecause: forDoubles,
  },
  keyOrder: stored(keyOrderSchema, PLAIN_KEY_ORDER),
  flip: {
    ...toggle(false),
    label: t`Flip`,
    help: t`Swaps the sides of a double.`,
    idleBecause: forDoubles,
  },
  autoScratch: {
    ...toggle(false),
    label: t`Auto-scratch`,
    help: t`The turntable plays itself, and scores nothing.`,
  },

  isSuddenOn: toggle(false),
  sudden: {
    ...range(SUDDEN, 200, whiteLabel),
    label: 'SUDDEN+',
    help: t`Covers the top of the lanes, in thousandths.`,
  },
  hidden: {
    ...range(HIDDEN_OR_LIFT, 0, whiteLabel),
    label: 'HIDDEN+',
    help: t`Covers the lanes above the judge line.`,
  },
  lift: { ...range(HIDDEN_OR_LIFT, 0, whiteLabel), label: 'LIFT', help: t`Raises the judge line.` },
  isFloating: {
    ...toggle(false),
    label: t`Floating hi-speed`,
    help: t`Moving a cover fits the speed to the tempo of the moment.`,
  },
  greenStep: {
    ...choice<number>([GREEN_NUMBER.step, 1], GREEN_NUMBER.step),
    label: t`Green number step`,
    help: t`How far each press moves it, here and in play.`,
  },
  hiSpeed: {
    ...range(HI_SPEED, 0, (speed) => (speed === 0 ? t`Off` : `x${(speed / 100).toFixed(2)}`)),
    label: t`Hi-speed`,
    help: t`A fixed multiplier, in place of the green number.`,
  },
  bga: {
    ...namedChoice({ on: t`On`, dimmed: t`Dimmed`, off: t`Off` }, 'on'),
    label: 'BGA',
    help: t`The song's pictures and video.`,
  },

  /** Positive for a player who tends to be late. */
  judgeOffsetMs: {
    ...range(JUDGE_OFFSET_MS, 0, signedMsLabel),
    label: t`Judge offset`,
    help: t`Raise it if you get more SLOW than FAST.`,
  },
  adjustsOffset: {
    ...toggle(false),
    label: t`Automatic offset`,
    help: t`Moves the judge offset towards your timing after each song.`,
  },
  pacemaker: {
    ...choice(PACEMAKERS, 'best', (pacemaker) => PACEMAKER_LABELS[pacemaker] ?? pacemaker),
    label: t`Pacemaker`,
    help: t`Shows how far ahead of it you are.`,
  },
  targetPercent: {
    ...range({ lowest: 50, highest: 100, step: 1 }, 90, percentLabel),
    label: t`Target`,
    help: t`Of the best possible EX score.`,
    idleBecause: ({ pacemaker }: Occasion) => pacemaker !== 'percent' && t`For a percentage.`,
  },
  rivalId: {
    ...stored(z.string().max(100).nullable(), null),
    label: t`Rival`,
    help: t`Another profile of this cabinet, or each chart's leader on the server.`,
    idleBecause: ({ pacemaker }: Occasion) => pacemaker !== 'rival' && t`For a rival.`,
  },
  side: {
    ...namedChoice({ auto: t`Auto`, left: tAs('side')`Left`, right: tAs('side')`Right` }, 'auto'),
    label: t`Side`,
    help: t`Where the lanes of a single are. Auto is the side that you play on.`,
    idleBecause: ({ isAlone }: Occasion) => !isAlone && t`For one player.`,
  },

  longNoteMode: {
    ...choice(LONG_NOTE_TYPES, 'ln'),
    label: t`Long notes`,
    help: t`For charts that leave it open. Each has its own record.`,
    idleBecause: forTraining,
  },
  ratePercent: {
    ...range(RATE_PERCENT, 100, percentLabel),
    label: t`Rate`,
    help: t`Plays the song faster or slower. Only 100% sets a record.`,
    idleBecause: forTraining,
  },
  keepsPitch: {
    ...toggle(true),
    label: t`Keep the pitch`,
    help: t`Off lets it follow the rate, as a tape does.`,
    idleBecause: forTraining,
  },
  isConstantSpeed: {
    ...toggle(false),
    label: t`Constant speed`,
    help: t`An assist: no tempo changes or stops in the scroll.`,
    idleBecause: forTraining,
  },
  removesLongNotes: {
    ...toggle(false),
    label: t`No long notes`,
    help: t`An assist: each becomes a tap.`,
    idleBecause: forTraining,
  },
  removesMines: {
    ...toggle(false),
    label: t`No mines`,
    help: t`An assist.`,
    idleBecause: forTraining,
  },
  windowPercent: {
    ...range({ lowest: 100, highest: 400, step: 25 }, 100, percentLabel),
    label: t`Judge windows`,
    help: t`An assist above 100%. Assists earn ASSIST CLEAR, and no score.`,
    idleBecause: forTraining,
  },

  language: {
    ...namedChoice({ auto: t`Auto`, ...LANGUAGE_NAMES }, 'auto'),
    label: t`Language`,
    help: t`Auto is the cabinet's. Of two players, the left one's counts first.`,
  },

  skins: stored(skinPreferencesSchema, NO_PREFERENCES),
  sort: namedChoice<Sort>(
    {
      title: t`Title`,
      artist: t`Artist`,
      level: t`Level`,
      bpm: 'BPM',
      lamp: t`Lamp`,
      score: t`Score`,
      misses: t`Misses`,
      'last played': t`Last played`,
    },
    'title',
  ),
  /** Of the charts that the wheel lists. 0 is all. */
  keyCount: KEY_COUNT,
};

export type PlayerOptions = ValuesOf<typeof DECLARED>;

export const OPTIONS: {
  readonly [Key in keyof PlayerOptions]: Declaration<PlayerOptions[Key], Occasion>;
} = DECLARED;
export const SORT_ORDERS = DECLARED.sort.dial;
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
