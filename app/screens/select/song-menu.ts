// The menu behind EFFECT: all that the song list does and has no key of its own for.
import { cycle } from '../../cycle.ts';
import { mayTrain } from '../../model/entrants.ts';
import type { Game } from '../../model/game.ts';
import { newWheel } from '../../model/library/wheel-state.ts';
import { isLinkOn } from '../../model/link.ts';
import { withFacts, withGame } from '../../model/model.ts';
import { KEY_COUNTS, SORT_ORDERS, type PlayerOptions } from '../../model/players/options.ts';
import { nameOf, playerAt, type Player } from '../../model/players/player.ts';
import {
  playerOn,
  profilesFor,
  withOptions,
  withPlayer,
  withPlayers,
} from '../../model/seating.ts';
import { ON_OR_OFF } from '../../model/settings/declaration.ts';
import type { PlayRequest } from '../../model/song-play.ts';
import { difficultyLabel } from '../../rules/labels/labels.ts';
import { keyOrderSchema, PLAIN_KEY_ORDER } from '../../rules/play/arrangement.ts';
import { dialItem, unless, type MenuItem } from '../../shell/menu.ts';
import { newProfileItem } from '../../shell/new-profile-item.ts';
import type { Host } from '../../shell/screen.ts';
import { settingItem } from '../../shell/setting-items.ts';
import { askForText, type TextField } from '../../shell/text-entry.ts';
import { t, type UiText } from '../../ui-text.ts';
import { progressScreen } from '../progress/progress.ts';
import { PAST_PLAYS_MENU, PRACTICE_MENU } from './practice-menu.ts';
import type { WheelBrowser } from './wheel-browser.ts';

export interface SongMenuParts {
  readonly host: Host<PlayRequest | null>;
  readonly browser: WheelBrowser;
  /** Null closes the menu. */
  readonly show: (page: SongMenuPage | null) => void;
}

export interface SongMenuPage {
  readonly title: UiText;
  itemsOf(parts: SongMenuParts): MenuItem[];
}

export const SONG_MENU: SongMenuPage = {
  title: t`Song menu`,
  itemsOf(parts) {
    const { game } = parts.host.model;
    const player = game?.players[0];
    if (!player) return [];
    return [
      ...chartItems(parts, player),
      ...randomItems(parts),
      ...(game.board ? [] : downloadItems(parts)),
      ...(parts.browser.maySearch ? findingItems(parts, player) : []),
      ...(game.board ? [endItem(parts)] : homeItems(parts, game, player)),
    ];
  },
};

/** Those that are about the song under the cursor, if there is one. */
function chartItems({ host, browser, show }: SongMenuParts, { profileId }: Player): MenuItem[] {
  const { row, chart } = browser;
  if (row?.kind !== 'song' || !chart) return [];

  const items: MenuItem[] = [
    {
      label: t`Chart`,
      value: `${difficultyLabel(chart.info)} ${chart.info.level || ''}`,
      help: t`Another of this song's charts. VEFX does the same.`,
      adjust: (steps) => browser.changeChart(steps),
    },
  ];
  if (profileId !== null) {
    const isMarked = row.favourites.length > 0;
    const sha256s = isMarked ? row.favourites : row.charts.map(({ sha256 }) => sha256);
    const wording = { label: t`Favourite`, help: t`Keeps this song in the Favourites folder.` };
    items.push(
      dialItem(wording, ON_OR_OFF, isMarked, (isFavourite) =>
        host.run('setFavourite', { profileId, sha256s, isFavourite }),
      ),
    );
  }
  if (!host.model.game?.board) {
    items.push(
      {
        label: t`Practice`,
        help: t`A part of it, over and over.`,
        select: () => show(PRACTICE_MENU),
      },
      { label: t`Past plays`, help: t`Watch their replays.`, select: () => show(PAST_PLAYS_MENU) },
    );
  }
  return items;
}

function randomItems({ browser, show }: SongMenuParts): MenuItem[] {
  if (!browser.page?.songs.count) return [];
  const select = (): void => {
    show(null);
    browser.pickAtRandom();
  };
  return [{ label: t`Random select`, help: t`Plays any song of this folder.`, select }];
}

function downloadItems({ host, browser, show }: SongMenuParts): MenuItem[] {
  const { row, wheel } = browser;
  const item = (label: UiText, help: UiText, run: () => void): MenuItem[] => [
    {
      label,
      help,
      select() {
        run();
        show(null);
      },
    },
  ];
  if (host.model.library.download)
    return item(t`Stop downloading`, t`The rest goes on from there next time.`, () =>
      host.run('stopDownloads', null),
    );

  const shelf = row?.kind === 'folder' ? row.shelf : wheel.shelf;
  if (shelf.kind !== 'table' && shelf.kind !== 'table-level') return [];
  const scope = { tableId: shelf.tableId, level: shelf.kind === 'table' ? undefined : shelf.level };
  const label = shelf.kind === 'table' ? t`Download this table` : t`Download this level`;
  return item(label, t`Gets the charts that are missing.`, () => host.run('download', scope));
}

function findingItems({ host, browser, show }: SongMenuParts, player: Player): MenuItem[] {
  const search = (): void => {
    show(null);
    browser.search();
  };
  return [
    { label: t`Search`, help: t`By title, artist or genre.`, select: search },
    dialItem(
      { label: t`Sort by`, help: t`The order of the songs in a folder.` },
      SORT_ORDERS,
      player.options.sort,
      (sort) => {
        host.model = withOptions(host.model, player, { sort });
      },
    ),
    ...(mayTrain(host.model) ? trainingItems(host, player) : []),
  ];
}

const KEY_ORDER_FIELD: TextField = {
  title: t`Lane order`,
  flag: t`Such as 1357246`,
  longest: PLAIN_KEY_ORDER.length,
  characters: PLAIN_KEY_ORDER,
};

function trainingItems(host: SongMenuParts['host'], player: Player): MenuItem[] {
  const { profileId, options } = player;
  const change = (changes: Partial<PlayerOptions>): void => {
    host.model = withOptions(host.model, playerOn(host.model, player.side) ?? player, changes);
  };
  const setOrder = (typed: string): void => {
    const keyOrder = typed.normalize('NFKC');
    if (keyOrderSchema.safeParse(keyOrder).success) change({ keyOrder, arrangement: 'by-hand' });
    else host.notify(t`"${typed}" is no lane order: it must have each of 1 to 7 once.`);
  };

  return [
    dialItem(
      { label: t`Key mode`, help: t`Lists only the charts of so many keys.` },
      KEY_COUNTS,
      options.keyCount,
      (keyCount) => change({ keyCount }),
    ),
    {
      label: t`Lane order`,
      value: options.keyOrder,
      help: t`For RANDOM's BY HAND: what each key plays, from the left.`,
      select: () => askForText(host, KEY_ORDER_FIELD, setOrder),
    },
    unless(profileId === null && t`For a profile.`, {
      label: t`Progress`,
      help: t`Your lamps, accuracy and timing over time.`,
      select: () => host.open(progressScreen(profileId ?? '', nameOf(player))),
    }),
  ];
}

function endItem({ host }: SongMenuParts): MenuItem {
  const isUnplayed = host.model.heldCredits.length > 0;
  return {
    label: t`End the game`,
    help: isUnplayed
      ? t`No song has been played, so it costs nothing.`
      : t`Gives up the rest of this credit.`,
    select() {
      host.model = withGame(host.model, { isOver: true });
      host.close(null);
    },
  };
}

function homeItems({ host, browser }: SongMenuParts, game: Game, player: Player): MenuItem[] {
  const { model } = host;
  const rival = game.players[1];
  const link = dialItem(
    { label: t`Link play`, help: t`Plays against the other cabinets that have this link code.` },
    ON_OR_OFF,
    game.isLinked,
    (isLinked) => {
      host.model = withGame(model, { isLinked });
      browser.goTo(newWheel());
    },
  );
  const ejects = game.players
    .filter(({ hasCardIn }) => hasCardIn)
    .map((holder) => ({
      label: t`Eject ${nameOf(holder)}`,
      help: t`Gives the card back, and frees the slot.`,
      select: () => (host.model = withPlayer(model, playerAt(holder.side, null))),
    }));

  return [
    ...(isLinkOn(model.settings) && !rival ? [link] : []),
    ...ejects,
    dialItem(
      { label: t`Autoplay`, help: t`The cabinet plays by itself, and no score is kept.` },
      ON_OR_OFF,
      game.autoplay,
      (autoplay) => {
        host.model = withGame(model, { autoplay });
      },
    ),
    settingItem(host, 'rules'),
    {
      label: t`Player`,
      value: nameOf(player),
      help: t`Each profile has its own scores and options.`,
      adjust(steps) {
        const profiles = profilesFor(model, 0);
        const next = cycle(
          profiles,
          profiles.find(({ id }) => id === player.profileId) ?? null,
          steps,
        );
        host.model = withFacts(withPlayer(model, playerAt(0, next)), 'settings', {
          homeProfile: next?.id ?? null,
        });
      },
    },
    {
      label: t`Second player`,
      value: rival ? nameOf(rival) : t`None`,
      help: t`Plays the same song on the right side.`,
      adjust(steps) {
        const rivals = [null, ...profilesFor(model, 1)].map((profile) => playerAt(1, profile));
        const current = rival && rivals.find(({ profileId }) => profileId === rival.profileId);
        const next = cycle([undefined, ...rivals], current, steps);
        host.model = withPlayers(model, next ? [player, next] : [player]);
      },
    },
    newProfileItem(host),
  ];
}
