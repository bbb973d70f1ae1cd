import { purseLabel, SERVICE_CREDIT } from '../../model/purse.ts';
import { timeOfDayLabel } from '../../rules/labels/labels.ts';
import {
  COIN_MODES,
  COINS_PER_CREDIT,
  MINUTES_PER_DAY,
  SELECT_SECONDS,
  STAGES,
  TIMED_MINUTES,
} from '../../model/settings/settings.ts';
import { BACK, choice, link, onlyIf, slider, type MenuItem, type PageBuilder } from '../menu.ts';

const COIN_MODE_LABELS = { home: 'Home', free: 'Free play', pay: 'Coins' } as const;
const QUARTER_HOURS = Array.from({ length: MINUTES_PER_DAY / 15 }, (_, quarter) => quarter * 15);

export const coinPage: PageBuilder = (state) => {
  const { settings, purse, machine } = state;
  const inArcade = (item: MenuItem): MenuItem =>
    onlyIf(
      settings.coinMode !== 'home' || settings.isEventOn,
      item,
      'There is none of this at home.',
    );
  const withCoins = (item: MenuItem): MenuItem =>
    onlyIf(settings.coinMode === 'pay', item, 'Only with payment by coins.');

  return {
    title: 'Coin options',
    facts: [
      ['Players see', purseLabel(state)],
      ['Unspent coins', String(purse.coins)],
      ['Unspent service credits', String(purse.serviceCredits)],
      ['Time', timeOfDayLabel(machine.minuteOfDay)],
    ],
    items: [
      choice(
        settings,
        'coinMode',
        { label: 'Payment', help: 'Home has no attract loop, no timers and no stage limit.' },
        COIN_MODES,
        (mode) => COIN_MODE_LABELS[mode],
      ),
      withCoins(
        slider(
          settings,
          'coinsPerCredit',
          { label: 'Coins per credit', help: 'Each player pays one credit.' },
          COINS_PER_CREDIT,
          String,
        ),
      ),
      withCoins(
        choice(
          settings,
          'doublesCredits',
          { label: 'Price of doubles', help: 'For one player on both sides.' },
          [1, 2],
          (credits) => (credits === 1 ? '1 credit' : '2 credits'),
        ),
      ),
      inArcade(
        slider(
          settings,
          'stages',
          { label: 'Stages', help: 'In standard mode. Free mode has one fewer, and no failing.' },
          STAGES,
          String,
        ),
      ),
      inArcade(
        slider(
          settings,
          'timedMinutes',
          { label: 'Timed mode', help: 'A song that has begun is played to its end.' },
          TIMED_MINUTES,
          (minutes) => `${minutes} minutes`,
        ),
      ),
      inArcade(
        slider(
          settings,
          'selectSeconds',
          { label: 'Timers', help: 'To choose a song. Other screens get 30 seconds.' },
          SELECT_SECONDS,
          (seconds) => (seconds === 0 ? 'Off' : `${seconds} seconds`),
        ),
      ),
      inArcade(
        choice(
          settings,
          'closingMinute',
          { label: 'Closing time', help: 'From then on no game begins, and the demo stops.' },
          [null, ...QUARTER_HOURS],
          (minute) => (minute === null ? 'Never' : timeOfDayLabel(minute)),
        ),
      ),
      inArcade(
        onlyIf(
          settings.closingMinute !== null,
          choice(
            settings,
            'openingMinute',
            { label: 'Opening time', help: 'When games may begin again.' },
            QUARTER_HOURS,
            timeOfDayLabel,
          ),
          'It never closes.',
        ),
      ),
      withCoins({
        label: 'Add a service credit',
        help: 'A free game, booked apart from coins.',
        select: { effect: { kind: 'book', entry: SERVICE_CREDIT } },
      }),
      BACK,
    ],
  };
};

export const booksPage: PageBuilder = ({ machine: { books } }) => ({
  title: 'Bookkeeping',
  facts: books
    ? [
        ['Coins', String(books.total.coins)],
        ['Service credits', String(books.total.serviceCredits)],
        ['Credits played', String(books.total.credits)],
        ['Songs played', String(books.total.plays)],
        ['Coins today', String(books.byDay.at(-1)?.coins ?? 0)],
      ]
    : [],
  items: [
    link('By hour', 'books-by-hour', 'Which hours of the day are busy.'),
    link('By day', 'books-by-day', 'The last four weeks.'),
    link('By song', 'books-by-song', 'The most played songs.'),
    {
      label: 'Export as CSV',
      help: 'Writes all of it to the exports folder.',
      select: { effect: { kind: 'export-books' } },
    },
    OPEN_EXPORTS,
    BACK,
  ],
});

export const OPEN_EXPORTS: MenuItem = {
  label: 'Open the exports folder',
  help: "Shows it in the system's file manager.",
  select: { effect: { kind: 'open-folder', folder: 'exports' } },
};
