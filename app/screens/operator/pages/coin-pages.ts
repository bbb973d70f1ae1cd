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
import { t, type UiText } from '../../../ui-text.ts';
import { back, confirmed, link, openFolderItem } from '../page/items.ts';
import type { PagePicture } from '../page/operator-view.ts';
import { operatorPage, type Page } from '../page/page.ts';

const modesPage = operatorPage((host) => ({
  title: t`Modes and prices`,
  warning:
    GAME_MODES.every((mode) => host.model.settings[`${mode}Credits`] === 0) &&
    t`With every mode off, nobody can play.`,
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
    title: t`Coin options`,
    facts: [
      [t`Players see`, purseLabel(host.model)],
      [t`Unspent coins`, String(purse.coins)],
      [t`Unspent service credits`, String(purse.serviceCredits)],
      [t`Time`, timeOfDayLabel(machine.minuteOfDay)],
    ],
    items: [
      ...settingItems(host, COIN_SETTINGS).toSpliced(
        2,
        0,
        link(
          host,
          t`Modes and prices`,
          modesPage,
          t`Which modes are offered, and for how many credits.`,
        ),
      ),
      unless(withoutCoins(settings), {
        label: t`Add a service credit`,
        help: t`A free game, booked apart from coins.`,
        select: addCredit,
      }),
      unless(
        purse.coins + purse.serviceCredits === 0 && t`There are none.`,
        confirmed(
          host,
          t`Clear unspent credits`,
          t`The books keep the coins that paid for them.`,
          () => clearPurse(host),
        ),
      ),
      back(host),
    ],
  };
});

function factsOf({ total, byDay, coinBox }: Books): Fact[] {
  return [
    [t`Coins in the box`, String(coinBox.coins)],
    [t`Last emptied`, coinBox.emptiedOn ?? t`Never`],
    [t`Coins`, String(total.coins)],
    [t`Service credits`, String(total.serviceCredits)],
    [t`Credits played`, String(total.credits)],
    [t`Songs played`, String(total.plays)],
    [t`Coins today`, String(byDay.at(-1)?.coins ?? 0)],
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
      title: UiText,
      help: UiText,
      pictureOf: (books: Books) => PagePicture,
    ): MenuItem =>
      link(
        host,
        title,
        withBooks((_, read) => ({ title, picture: read && pictureOf(read) })),
        help,
      );
    return {
      title: t`Bookkeeping`,
      facts: books ? factsOf(books) : [],
      items: [
        plot(t`By hour`, t`Which hours of the day are busy.`, ({ byHour }) => ({
          kind: 'tallies',
          tallies: byHour,
          labels: byHour.map((_, hour) => String(hour)),
        })),
        plot(t`By day`, t`The last four weeks.`, ({ byDay }) => ({
          kind: 'tallies',
          tallies: byDay,
          labels: byDay.map(({ date }) => date.slice(-2)),
        })),
        plot(t`By song`, t`The most played songs.`, ({ bySong }) => ({
          kind: 'songs',
          songs: bySong,
        })),
        unless(
          !books?.coinBox.coins && t`No coin has come in since.`,
          confirmed(
            host,
            t`Mark the coin box as emptied`,
            t`Its count begins again. The books keep everything.`,
            () =>
              host.run('book', {
                kind: 'emptied',
                coins: 0,
                serviceCredits: 0,
              }),
          ),
        ),
        {
          label: t`Export as CSV`,
          help: t`Writes all of it to the exports folder.`,
          select: () => host.run('exportBooks', null),
        },
        openFolderItem(host, t`Open the exports folder`, 'exports'),
        back(host),
      ],
    };
  });
}
