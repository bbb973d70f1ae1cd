import { z } from 'zod';
import { LONGEST_EVENT_NAME } from '../../net/scores/api.ts';
import { GAUGE_LABELS, timeOfDayLabel } from '../../rules/labels/labels.ts';
import { GAUGE_KINDS } from '../../rules/rule-sets/play-rules.ts';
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
const COIN_MODE_LABELS = { home: 'Home', free: 'Free play', pay: 'Coins' };
const QUARTER_HOURS = Array.from({ length: MINUTES_PER_DAY / 15 }, (_, quarter) => quarter * 15);
const minuteOfDay = z.int().min(0).lt(MINUTES_PER_DAY);

interface Venue {
  readonly coinMode: (typeof COIN_MODES)[number];
  readonly isEventOn: boolean;
  readonly closingMinute: number | null;
}

export function withoutCoins({ coinMode }: Venue): string | false {
  return coinMode !== 'pay' && 'Only with payment by coins.';
}

function atHome({ coinMode, isEventOn }: Venue): string | false {
  return coinMode === 'home' && !isEventOn && 'There is none of this at home.';
}

/** 0 turns the mode off. */
function price(label: string, credits: number): Declaration<number, Venue> {
  return {
    ...range({ lowest: 0, highest: 8, step: 1 }, credits, (each) =>
      each === 0 ? 'Off' : creditsLabel(each),
    ),
    label,
    help: 'For each player. On free play a mode is only on or off.',
    idleBecause: atHome,
  };
}

export function creditsLabel(credits: number): string {
  return credits === 1 ? '1 credit' : `${credits} credits`;
}

export const MODE_SETTINGS = {
  standardCredits: price('Standard', 1),
  freeCredits: price('Free', 1),
  timedCredits: price('Timed', 2),
  courseCredits: price('Course', 1),
  linkCredits: price('Link', 1),
};

export const COIN_SETTINGS = {
  coinMode: {
    ...choice(COIN_MODES, 'home', (mode) => COIN_MODE_LABELS[mode]),
    label: 'Payment',
    help: 'Home has no attract loop, no timers and no stage limit.',
  },
  coinsPerCredit: {
    ...range({ lowest: 1, highest: 16, step: 1 }, 1),
    label: 'Coins per credit',
    help: 'Modes and prices says how many credits a game takes.',
    idleBecause: withoutCoins,
  },
  doublesCredits: {
    ...choice([1, 2], 1, creditsLabel),
    label: 'Price of doubles',
    help: 'For one player on both sides.',
    idleBecause: withoutCoins,
  },
  stages: {
    ...range({ lowest: 1, highest: 8, step: 1 }, 3),
    label: 'Stages',
    help: 'In standard mode. Free mode has one fewer, and no failing.',
    idleBecause: atHome,
  },
  timedMinutes: {
    ...range({ lowest: 3, highest: 60, step: 1 }, 10, (minutes) => `${minutes} minutes`),
    label: 'Timed mode',
    help: 'A song that has begun is played to its end.',
    idleBecause: atHome,
  },
  /** 0 turns every timer off. */
  selectSeconds: {
    ...range({ lowest: 0, highest: 180, step: 10 }, 60, (seconds) =>
      seconds === 0 ? 'Off' : `${seconds} seconds`,
    ),
    label: 'Timers',
    help: 'To choose a song. Other screens get 30 seconds.',
    idleBecause: atHome,
  },
  /** Local time. With none, the cabinet is always open. */
  closingMinute: {
    ...stored(minuteOfDay.nullable(), null),
    dial: among([null, ...QUARTER_HOURS], (minute) =>
      minute === null ? 'Never' : timeOfDayLabel(minute),
    ),
    label: 'Closing time',
    help: 'From then on no game begins, and the demo stops.',
    idleBecause: atHome,
  },
  openingMinute: {
    ...stored(minuteOfDay, 9 * 60),
    dial: among(QUARTER_HOURS, timeOfDayLabel),
    label: 'Opening time',
    help: 'When games may begin again.',
    idleBecause: (venue: Venue) =>
      atHome(venue) || (venue.closingMinute === null && 'It never closes.'),
  },
};

export const EVENT_SETTINGS = {
  isEventOn: {
    ...toggle(false),
    label: 'Event mode',
    help: 'Guests give their names, and rank by their best scores on the event songs.',
  },
  eventGauge: {
    ...choice(GAUGE_KINDS, 'normal', (kind) => GAUGE_LABELS[kind]),
    label: 'Gauge',
    help: 'Everyone plays on it, with no auto-scratch.',
  },
  eventAllowsRandom: {
    ...toggle(true),
    label: 'Mirror and random',
    help: 'Whether players may move the notes to other keys.',
  },
  eventOffersTimed: {
    ...toggle(false),
    label: 'Timed mode',
    help: 'It gives a guest many more tries than the other modes do.',
  },
  eventName: {
    ...text(z.string().trim().min(1).max(LONGEST_EVENT_NAME), {
      longest: LONGEST_EVENT_NAME,
      characters: `${LETTERS} .-!?`,
    }),
    label: 'Name on the server',
    help: 'Cabinets that give the same one share a ranking there.',
  },
};
