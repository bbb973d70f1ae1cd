import { purseLabel, SERVICE_CREDIT, withEntry } from '../../../model/purse.ts';
import type { Books } from '../../../model/records/books.ts';
import { COIN_SETTINGS, withoutCoins } from '../../../model/settings/arcade-settings.ts';
import { timeOfDayLabel, type Fact } from '../../../rules/labels/labels.ts';
import { ongoing } from '../../../shell/effects.ts';
import { unless, type MenuItem } from '../../../shell/menu.ts';
import type { Host, Opener } from '../../../shell/screen.ts';
import { settingItems } from '../../../shell/setting-items.ts';
import { back, link, openFolderItem } from '../page/items.ts';
import type { PagePicture } from '../page/operator-view.ts';
import { operatorPage, type Page } from '../page/page.ts';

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
      ...settingItems(host, COIN_SETTINGS),
      unless(withoutCoins(settings), {
        label: 'Add a service credit',
        help: 'A free game, booked apart from coins.',
        select: addCredit,
      }),
      back(host),
    ],
  };
});

function factsOf({ total, byDay }: Books): Fact[] {
  return [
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
  const reading = ongoing('readBooks', '', null, { onAnswer: (read) => (books = read) });
  return operatorPage((host) => ({ ...build(host, books), ongoing: [reading] }));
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
