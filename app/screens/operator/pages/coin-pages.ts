import { GAME_MODES } from '../../../model/game.ts';
import { purseLabel, SERVICE_CREDIT, withEntry } from '../../../model/purse.ts';
import type { Books } from '../../../model/records/books.ts';
import {
  COIN_SETTINGS,
  MODE_SETTINGS,
  withoutCoins,
} from '../../../model/settings/arcade-settings.ts';
import { timeOfDayLabel, type Fact } from '../../../rules/labels/labels.ts';
import { ongoing } from '../../../shell/effects.ts';
import { unless, type MenuItem } from '../../../shell/menu.ts';
import type { Host, Opener } from '../../../shell/screen.ts';
import { settingItems } from '../../../shell/setting-items.ts';
import { back, confirmed, link, openFolderItem } from '../page/items.ts';
import type { PagePicture } from '../page/operator-view.ts';
import { operatorPage, type Page } from '../page/page.ts';

const modesPage = operatorPage((host) => ({
  title: 'Modes and prices',
  warning:
    GAME_MODES.every((mode) => host.model.settings[`${mode}Credits`] === 0) &&
    'With every mode off, nobody can play.',
  items: [...settingItems(host, MODE_SETTINGS), back(host)],
}));

function clearPurse(host: Host): void {
  const { coins, serviceCredits } = host.model.purse;
  const entry = { kind: 'cleared', coins: -coins, serviceCredits: -serviceCredits } as const;
  host.model = withEntry(host.model, entry);
  host.run('book', entry);
}

export const coinPage = operatorPage((host) => {
  const { settings, purse, machine } = host.model;
  const addCredit = (): void =>
    host.run('book', SERVICE_CREDIT, () => {
      host.cue('coin');
      host.model = withEntry(host.model, SERVICE_CREDIT);
    });
  return {
    title: 'Coin options',
    facts: [
      ['Players see', purseLabel(host.model)],
      ['Unspent coins', String(purse.coins)],
      ['Unspent service credits', String(purse.serviceCredits)],
      ['Time', timeOfDayLabel(machine.minuteOfDay)],
    ],
    items: [
      ...settingItems(host, COIN_SETTINGS).toSpliced(
        2,
        0,
        link(
          host,
          'Modes and prices',
          modesPage,
          'Which modes are offered, and for how many credits.',
        ),
      ),
      unless(withoutCoins(settings), {
        label: 'Add a service credit',
        help: 'A free game, booked apart from coins.',
        select: addCredit,
      }),
      unless(
        purse.coins + purse.serviceCredits === 0 && 'There are none.',
        confirmed(
          host,
          'Clear unspent credits',
          'The books keep the coins that paid for them.',
          () => clearPurse(host),
        ),
      ),
      back(host),
    ],
  };
});

function factsOf({ total, byDay, coinBox }: Books): Fact[] {
  return [
    ['Coins in the box', String(coinBox.coins)],
    ['Last emptied', coinBox.emptiedOn ?? 'Never'],
    ['Coins', String(total.coins)],
    ['Service credits', String(total.serviceCredits)],
    ['Credits played', String(total.credits)],
    ['Songs played', String(total.plays)],
    ['Coins today', String(byDay.at(-1)?.coins ?? 0)],
  ];
}

/** A page that reads the books, and has none until they have come. */
function withBooks(build: (host: Host, books: Books | null) => Page): Opener {
  let books: Books | null = null;
  return operatorPage((host) => ({
    ...build(host, books),
    // A coin changes them.
    ongoing: [
      ongoing('readBooks', JSON.stringify(host.model.purse), null, {
        onAnswer: (read) => (books = read),
      }),
    ],
  }));
}

export function booksPage(): Opener {
  return withBooks((host, books) => {
    const plot = (
      title: string,
      help: string,
      pictureOf: (books: Books) => PagePicture,
    ): MenuItem =>
      link(
        host,
        title,
        withBooks((_, read) => ({ title, picture: read && pictureOf(read) })),
        help,
      );
    return {
      title: 'Bookkeeping',
      facts: books ? factsOf(books) : [],
      items: [
        plot('By hour', 'Which hours of the day are busy.', ({ byHour }) => ({
          kind: 'tallies',
          tallies: byHour,
          labels: byHour.map((_, hour) => String(hour)),
        })),
        plot('By day', 'The last four weeks.', ({ byDay }) => ({
          kind: 'tallies',
          tallies: byDay,
          labels: byDay.map(({ date }) => date.slice(-2)),
        })),
        plot('By song', 'The most played songs.', ({ bySong }) => ({
          kind: 'songs',
          songs: bySong,
        })),
        unless(
          !books?.coinBox.coins && 'No coin has come in since.',
          confirmed(
            host,
            'Mark the coin box as emptied',
            'Its count begins again. The books keep everything.',
            () =>
              host.run('book', {
                kind: 'emptied',
                coins: 0,
                serviceCredits: 0,
              }),
          ),
        ),
        {
          label: 'Export as CSV',
          help: 'Writes all of it to the exports folder.',
          select: () => host.run('exportBooks', null),
        },
        openFolderItem(host, 'Open the exports folder', 'exports'),
        back(host),
      ],
    };
  });
}
