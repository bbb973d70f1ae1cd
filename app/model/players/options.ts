import { clamp } from '../../clamp.ts';
import { GAUGE_LABELS, signedMsLabel } from '../../rules/labels/labels.ts';
import type { Accuracy } from '../../rules/play/accuracy.ts';
import { ARRANGEMENTS } from '../../rules/play/arrangement.ts';
import { PACEMAKERS } from '../../rules/play/pacemaker.ts';
import { PLAY_SIDES } from '../../rules/play/play-setup.ts';
import { GREEN_NUMBER, HIDDEN_OR_LIFT, SUDDEN } from '../../rules/play/scroll.ts';
import { GAUGE_KINDS } from '../../rules/rule-sets/play-rules.ts';
import { SORTS } from '../library/wheel.ts';
import {
  choice,
  initialValuesOf,
  range,
  toggle,
  type Declaration,
  type ValuesOf,
} from '../settings/declaration.ts';

const JUDGE_OFFSET_MS = { lowest: -100, highest: 100, step: 1 };

/** Fewer hits say too little about a player's timing. */
const FEWEST_HITS_TO_ADJUST = 30;
/** Half of each error is taken up, so that one odd song cannot throw the offset far. */
const ADJUSTED_SHARE = 0.5;

/** Who the options are shown to. */
export interface Occasion {
  readonly mayPlayDoubles: boolean;
  readonly isAlone: boolean;
}

const whiteLabel = (white: number): string => (white === 0 ? 'Off' : String(white));
const forDoubles = ({ mayPlayDoubles }: Occasion): string | false =>
  !mayPlayDoubles && 'For doubles.';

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
  arrangement: {
    ...choice(ARRANGEMENTS, 'off'),
    label: 'Keys',
    help: 'Moves the notes to other keys. The turntable stays.',
  },
  secondArrangement: {
    ...choice(ARRANGEMENTS, 'off'),
    label: 'Keys, right side',
    help: 'The same for the right side of a double.',
    idleBecause: forDoubles,
  },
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
    ...choice(PACEMAKERS, 'best'),
    label: 'Pacemaker',
    help: 'Shows how far ahead of it you are.',
  },
  side: {
    ...choice(['auto', ...PLAY_SIDES], 'auto'),
    label: 'Side',
    help: 'Where the lanes of a single are. Auto is the side that you play on.',
    idleBecause: ({ isAlone }: Occasion) => !isAlone && 'For one player.',
  },
  sort: choice(SORTS, 'title'),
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
