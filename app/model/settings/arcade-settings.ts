import { z } from 'zod';
import { LONGEST_EVENT_NAME } from '../../net/scores/api.ts';
import { GAUGE_LABELS, timeOfDayLabel } from '../../rules/labels/labels.ts';
import { GAUGE_KINDS } from '../../rules/rule-sets/play-rules.ts';
import { t, type UiText } from '../../ui-text.ts';
import {
  among,
  choice,
  LETTERS,
  range,
  stored,
  text,
  toggle,
  type Declaration,
} from './declaration.ts';

export const MINUTES_PER_DAY = 24 * 60;

const COIN_MODES = ['home', 'free', 'pay'] as const;
const COIN_MODE_LABELS = { home: t`Home`, free: t`Free play`, pay: t`Coins` };
const QUARTER_HOURS = Array.from({ length: MINUTES_PER_DAY / 15 }, (_, quarter) => quarter * 15);
const minuteOfDay = z.int().min(0).lt(MINUTES_PER_DAY);

interface Venue {
  readonly coinMode: (typeof COIN_MODES)[number];
  readonly isEventOn: boolean;
  readonly closingMinute: number | null;
}

export function withoutCoins({ coinMode }: Venue): UiText | false {
  return coinMode !== 'pay' && t`Only with payment by coins.`;
}

function atHome({ coinMode, isEventOn }: Venue): UiText | false {
  return coinMode === 'home' && !isEventOn && t`There is none of this at home.`;
}

/** 0 turns the mode off. */
function price(label: UiText, credits: number): Declaration<number, Venue> {
  return {
    ...range({ lowest: 0, highest: 8, step: 1 }, credits, (each) =>
      each === 0 ? t`Off` : creditsLabel(each),
    ),
    label,
    help: t`For each player. On free play a mode is only on or off.`,
    idleBecause: atHome,
  };
}

export function creditsLabel(credits: number): UiText {
  return credits === 1 ? t`1 credit` : t`${credits} credits`;
}

export const MODE_SETTINGS = {
  standardCredits: price(t`Standard`, 1),
  freeCredits: price(t`Free`, 1),
  timedCredits: price(t`Timed`, 2),
  courseCredits: price(t`Course`, 1),
  linkCredits: price(t`Link`, 1),
};

export const COIN_SETTINGS = {
  coinMode: {
    ...choice(COIN_MODES, 'home', (mode) => COIN_MODE_LABELS[mode]),
    label: t`Payment`,
    help: t`Home has no attract loop, no timers and no stage limit.`,
  },
  coinsPerCredit: {
    ...range({ lowest: 1, highest: 16, step: 1 }, 1),
    label: t`Coins per credit`,
    help: t`Modes and prices says how many credits a game takes.`,
    idleBecause: withoutCoins,
  },
  doublesCredits: {
    ...choice([1, 2], 1, creditsLabel),
    label: t`Price of doubles`,
    help: t`For one player on both sides.`,
    idleBecause: withoutCoins,
  },
  stages: {
    ...range({ lowest: 1, highest: 8, step: 1 }, 3),
    label: t`Stages`,
    help: t`In standard mode. Free mode has one fewer, and no failing.`,
    idleBecause: atHome,
  },
  timedMinutes: {
    ...range({ lowest: 3, highest: 60, step: 1 }, 10, (minutes) => t`${minutes} minutes`),
    label: t`Timed mode`,
    help: t`A song that has begun is played to its end.`,
    idleBecause: atHome,
  },
  /** 0 turns every timer off. */
  selectSeconds: {
    ...range({ lowest: 0, highest: 180, step: 10 }, 60, (seconds) =>
      seconds === 0 ? t`Off` : t`${seconds} seconds`,
    ),
    label: t`Timers`,
    help: t`To choose a song. Other screens get 30 seconds.`,
    idleBecause: atHome,
  },
  /** Local time. With none, the cabinet is always open. */
  closingMinute: {
    ...stored(minuteOfDay.nullable(), null),
    dial: among([null, ...QUARTER_HOURS], (minute) =>
      minute === null ? t`Never` : timeOfDayLabel(minute),
    ),
    label: t`Closing time`,
    help: t`From then on no game begins, and the demo stops.`,
    idleBecause: atHome,
  },
  openingMinute: {
    ...stored(minuteOfDay, 9 * 60),
    dial: among(QUARTER_HOURS, timeOfDayLabel),
    label: t`Opening time`,
    help: t`When games may begin again.`,
    idleBecause: (venue: Venue) =>
      atHome(venue) || (venue.closingMinute === null && t`It never closes.`),
  },
};

export const EVENT_SETTINGS = {
  isEventOn: {
    ...toggle(false),
    label: t`Event mode`,
    help: t`Guests give their names, and rank by their best scores on the event songs.`,
  },
  eventGauge: {
    ...choice(GAUGE_KINDS, 'normal', (kind) => GAUGE_LABELS[kind]),
    label: t`Gauge`,
    help: t`Everyone plays on it, with no auto-scratch.`,
  },
  eventAllowsRandom: {
    ...toggle(true),
    label: t`Mirror and random`,
    help: t`Whether players may move the notes to other keys.`,
  },
  eventOffersTimed: {
    ...toggle(false),
    label: t`Timed mode`,
    help: t`It gives a guest many more tries than the other modes do.`,
  },
  eventName: {
    ...text(z.string().trim().min(1).max(LONGEST_EVENT_NAME), {
      longest: LONGEST_EVENT_NAME,
      characters: `${LETTERS} .-!?`,
    }),
    label: t`Name on the server`,
    help: t`Cabinets that give the same one share a ranking there.`,
  },
};
