import { shownBoardOf } from '../../model/game.ts';
import { eraLabel } from '../../rules/labels/labels.ts';
import type { Mappings } from '../../devices/mapping/mappings.ts';
import { devicesOf } from '../mapping/device-in-hand.ts';
import { link, onlyIf, type PageBuilder } from '../menu.ts';
import { MODERN_TIMING_ITEM } from './game-pages.ts';

function differ(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) !== JSON.stringify(b);
}

export const mainPage: PageBuilder = (state, screen) => {
  const { settingsOnEntry, mappingsOnEntry, listsOnEntry } = screen;
  const { settings } = state;
  const changedSettings = Object.entries(settings).filter(([key, value]) =>
    differ(value, settingsOnEntry[key as keyof typeof settings]),
  );

  // A device that has come since had the layout that it got by itself.
  const proposals = new Map(devicesOf(state).map(({ id, proposal }) => [id, proposal]));
  const formerMappings = Object.entries(state.mappings).flatMap(([id, { layout }]) => {
    const former: Mappings[string] | null = mappingsOnEntry[id] ?? proposals.get(id) ?? null;
    return differ(layout, former?.layout) ? [[id, former] as const] : [];
  });

  const changeCount =
    changedSettings.length + formerMappings.length + Number(differ(state.lists, listsOnEntry));
  return {
    title: 'Operator menu',
    facts: [['Timing', eraLabel(settings.era)]],
    items: [
      link('Game options', 'game', 'Era, rules and Output Type.'),
      link('Screen', 'screen', 'Display, resolution, scaling and test pictures.'),
      link('Sound', 'sound', 'Device, buffer size, volumes and speaker tests.'),
      link('Controllers', 'controllers', 'Maps the keys, turntables and lamps of each device.'),
      link('I/O check', 'io', 'Every input and every lamp.'),
      link('Sync lab', 'sync', 'Frame times, drift, and calibration by tapping along.'),
      link('Library', 'library', 'Song folders, tables and courses.'),
      link('Players', 'players', 'Profiles, cards, and scores from other programs.'),
      link('Coin options', 'coins', 'Home, free play or coins; stages, timers and closing time.'),
      {
        label: 'Bookkeeping',
        help: 'Coins and plays by hour, day and song.',
        select: { effect: { kind: 'read-books' }, go: 'books' },
      },
      link('Event mode', 'event', 'A song list and rules for everyone.'),
      {
        label: 'Ranking',
        help: 'Shows, exports or resets it.',
        select: { effect: { kind: 'read-ranking', board: shownBoardOf(settings) }, go: 'ranking' },
      },
      link('Network', 'network', 'Linked cabinets and the score server.'),
      link('System', 'system', 'PIN, backup, logs, factory reset and quit.'),
      onlyIf(settings.era !== 'modern', MODERN_TIMING_ITEM, 'Modern timing is in use.', ''),
      onlyIf(
        changeCount > 0,
        {
          label: 'Undo changes',
          value: String(changeCount),
          help: 'Puts back every setting, mapping and list as it was when this menu opened.',
          select: {
            settings: settingsOnEntry,
            mappings: Object.fromEntries(formerMappings),
            lists: listsOnEntry,
          },
        },
        'Nothing has changed since this menu opened.',
        '',
      ),
      {
        label: 'Game mode',
        help: 'Leaves the menu. Changes are saved already.',
        select: { go: 'back' },
      },
    ],
  };
};
