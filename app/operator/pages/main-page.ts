import { eraLabel } from '../../cabinet/labels.ts';
import type { Settings } from '../../settings/settings.ts';
import { link, onlyIf, type PageBuilder } from '../menu.ts';
import { MODERN_TIMING_ITEM } from './game-pages.ts';

function countChanges(before: Settings, after: Settings): number {
  const keys = Object.keys(before) as (keyof Settings)[];
  return keys.filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key])).length;
}

export const mainPage: PageBuilder = ({ settings }, { settingsOnEntry }) => {
  const changeCount = countChanges(settingsOnEntry, settings);
  return {
    title: 'Operator menu',
    facts: [['Timing', eraLabel(settings.era)]],
    items: [
      link('Game options', 'game', 'Era, rules and Output Type.'),
      link('Screen', 'screen', 'Display, resolution, scaling and test pictures.'),
      link('Sound', 'sound', 'Device, buffer size, volumes and speaker tests.'),
      link('I/O check', 'io', 'Every input and every lamp.'),
      link('Sync lab', 'sync', 'Frame times, drift, and calibration by tapping along.'),
      link('System', 'system', 'Versions, logs, factory reset and quit.'),
      onlyIf(settings.era !== 'modern', MODERN_TIMING_ITEM, 'Modern timing is in use.', ''),
      onlyIf(
        changeCount > 0,
        {
          label: 'Undo changes',
          value: String(changeCount),
          help: 'Puts back every setting as it was when this menu opened.',
          select: { settings: settingsOnEntry },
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
