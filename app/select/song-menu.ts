// The menu behind EFFECT: all that the song list does and has no key of its own for.
import { difficultyLabel, onOff } from '../rules/labels/labels.ts';
import { endGame } from '../cabinet/navigation.ts';
import type { SelectScreen } from '../cabinet/screens.ts';
import { withSettings, type CabinetState } from '../cabinet/state.ts';
import { askForText } from '../cabinet/text-entry.ts';
import { cycle } from '../cycle.ts';
import { SORTS } from '../model/library/wheel.ts';
import { isLinkOn } from '../model/link.ts';
import { RULE_SET_NAMES } from '../rules/rule-sets/play-rules.ts';
import { RULE_SETS } from '../rules/rule-sets/resolve-rules.ts';
import { MOST_PROFILES, nameOf, playerAt, type Player } from '../model/players/player.ts';
import { playersOf, profilesFor, withOptions, withPlayer, withPlayers } from '../model/seating.ts';
import type { PanelItem } from './panel.ts';
import { pastPlayItems, practiceItems } from './practice-menu.ts';
import { selectedChart, selectedRow, withChartChanged, withNewWheel } from './wheel-state.ts';

type Page = NonNullable<SelectScreen['menu']>['page'];

export function menuOf(
  state: CabinetState,
  screen: SelectScreen,
  page: Page,
): { title: string; items: PanelItem[] } {
  switch (page) {
    case 'song':
      return { title: 'Song menu', items: songItems(state, screen) };
    case 'practice':
      return { title: 'Practice', items: practiceItems(state) };
    case 'plays':
      return { title: 'Past plays', items: pastPlayItems(state) };
  }
}

export function maySearch({ game }: CabinetState): boolean {
  return game?.mode !== 'course';
}

function songItems(state: CabinetState, screen: SelectScreen): PanelItem[] {
  const [player] = playersOf(state);
  if (!player) return [];
  const closed = { ...state, screen: { ...screen, menu: null } };

  const search: PanelItem = {
    label: 'Search',
    help: 'By title, artist or genre.',
    select: (context, { input }) =>
      askForText(closed, { kind: 'search' }, context, input === 'confirm'),
  };
  const sort: PanelItem = {
    label: 'Sort by',
    value: player.options.sort,
    help: 'The order of the songs in a folder.',
    adjust: (steps) =>
      withOptions(state, player, { sort: cycle(SORTS, player.options.sort, steps) }),
  };
  const end: PanelItem = {
    label: 'End the game',
    help:
      state.heldCredits.length > 0
        ? 'No song has been played, so it costs nothing.'
        : 'Gives up the rest of this credit.',
    select: (context) => endGame(state, context),
  };

  return [
    ...chartItems(state, screen, player),
    ...(maySearch(state) ? [search, sort] : []),
    ...(state.game?.mode === 'home' ? [...linkItems(state), ...ejectItems(state)] : []),
    ...(state.game?.mode === 'home' ? homeItems(state, player) : [end]),
  ];
}

/** Those that are about the song under the cursor, if there is one. */
function chartItems(state: CabinetState, screen: SelectScreen, { profileId }: Player): PanelItem[] {
  const [song, chart] = [selectedRow(state), selectedChart(state)];
  if (song?.kind !== 'song' || !chart) return [];
  const opening = (page: Page) => (): CabinetState => ({
    ...state,
    screen: { ...screen, menu: { page, cursor: 0 } },
  });

  const items: PanelItem[] = [
    {
      label: 'Chart',
      value: `${difficultyLabel(chart.info)} ${chart.info.level || ''}`,
      help: "Another of this song's charts. VEFX does the same.",
      adjust: (steps) => withChartChanged(state, steps),
    },
  ];
  if (profileId !== null) {
    items.push({
      label: 'Favourite',
      value: onOff(song.isFavourite),
      help: 'Keeps this song in the Favourites folder.',
      adjust: (_, context) => {
        const sha256s = song.charts.map(({ sha256 }) => sha256);
        context.run({ kind: 'set-favourite', profileId, sha256s, isFavourite: !song.isFavourite });
        return state;
      },
    });
  }
  if (state.game?.mode === 'home') {
    items.push(
      { label: 'Practice', help: 'A part of it, over and over.', select: opening('practice') },
      { label: 'Past plays', help: 'Watch their replays.', select: opening('plays') },
    );
  }
  return items;
}

function linkItems(state: CabinetState): PanelItem[] {
  const { game, settings } = state;
  if (!isLinkOn(settings) || game?.players.length !== 1) return [];

  const toggled = { ...state, game: { ...game, isLinked: !game.isLinked } };
  return [
    {
      label: 'Link play',
      value: onOff(game.isLinked),
      help: 'Plays against the other cabinets that have this link code.',
      adjust: () => withNewWheel(toggled),
    },
  ];
}

function ejectItems(state: CabinetState): PanelItem[] {
  return playersOf(state)
    .filter(({ hasCardIn }) => hasCardIn)
    .map((player) => ({
      label: `Eject ${nameOf(player)}`,
      help: 'Gives the card back, and frees the slot.',
      select: () => withPlayer(state, playerAt(player.side, null)),
    }));
}

function homeItems(state: CabinetState, player: Player): PanelItem[] {
  const { settings, autoplay, roster } = state;
  const rival = playersOf(state)[1];

  return [
    {
      label: 'Autoplay',
      value: onOff(autoplay),
      help: 'The cabinet plays by itself, and no score is kept.',
      adjust: () => ({ ...state, autoplay: !autoplay }),
    },
    {
      label: 'Rules',
      value: RULE_SETS[settings.rules].label,
      help: 'Whose timing windows and gauges to play by.',
      adjust: (steps) =>
        withSettings(state, { rules: cycle(RULE_SET_NAMES, settings.rules, steps) }),
    },
    {
      label: 'Player',
      value: nameOf(player),
      help: 'Each profile has its own scores and options.',
      adjust: (steps) => {
        const profiles = profilesFor(state, 0);
        const current = profiles.find(({ id }) => id === player.profileId) ?? null;
        const next = cycle(profiles, current, steps);
        return withSettings(withPlayer(state, playerAt(0, next)), {
          homeProfile: next?.id ?? null,
        });
      },
    },
    {
      label: 'Second player',
      value: rival ? nameOf(rival) : 'None',
      help: 'Plays the same song on the right side.',
      adjust: (steps) => {
        const rivals = [null, ...profilesFor(state, 1)].map((profile) => playerAt(1, profile));
        const current = rival && rivals.find(({ profileId }) => profileId === rival.profileId);
        const next = cycle([undefined, ...rivals], current, steps);
        return withPlayers(state, next ? [player, next] : [player]);
      },
    },
    {
      label: 'New profile',
      help: `A cabinet keeps up to ${MOST_PROFILES}.`,
      select:
        (roster?.length ?? 0) < MOST_PROFILES
          ? (context, { input }) =>
              askForText(state, { kind: 'new-profile' }, context, input === 'confirm')
          : undefined,
    },
  ];
}
