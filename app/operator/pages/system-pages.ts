import { DEFAULT_SETTINGS } from '../../model/settings/settings.ts';
import { BACK, confirmed, onlyIf, toggle, type Fact, type PageBuilder } from '../menu.ts';
import { browse } from './browse-page.ts';

/** Every thread reports in well within this. */
const LONGEST_SILENCE_US = 2_000_000;

export const systemPage: PageBuilder = ({ machine, settings }) => ({
  title: 'System',
  facts: [
    ['Versions', machine.versions],
    ['Graphics', machine.gpu ?? 'Starting'],
    ...machine.threads.map(({ name, silentUs }): Fact => {
      const isAlive = silentUs < LONGEST_SILENCE_US;
      return [name, isAlive ? 'Running' : `No sign for ${Math.round(silentUs / 1e6)} s`];
    }),
    ['Log folder', machine.logFolder],
  ],
  items: [
    {
      label: 'Open the log folder',
      help: "Shows it in the system's file manager.",
      select: { effect: { kind: 'open-folder', folder: 'logs' } },
    },
    toggle(settings, 'startsAtLogin', {
      label: 'Start at login',
      help: 'Opens this cabinet fullscreen whenever this user logs in.',
    }),
    {
      label: 'Set the PIN',
      value: settings.operatorPin === null ? 'None' : 'Set',
      help: 'Four of the seven keys, which then stand before this menu and every way out.',
      select: { open: { kind: 'pin' } },
    },
    onlyIf(
      settings.operatorPin !== null,
      {
        label: 'Remove the PIN',
        help: 'Anyone can open this menu again.',
        select: { settings: { operatorPin: null } },
      },
      'There is none.',
      '',
    ),
    browse('Back up', 'back-up', 'Writes the whole cabinet into one file.'),
    browse('Restore', 'restore', 'Replaces the whole cabinet with a backup. It asks first.'),
    confirmed('Factory reset', 'Every setting goes back. Mappings, songs, scores and books stay.', {
      settings: DEFAULT_SETTINGS,
    }),
    { label: 'Quit Vblank', help: 'Closes the cabinet.', select: { effect: { kind: 'quit' } } },
    BACK,
  ],
});

export const confirmPage: PageBuilder = (_, { question }) => ({
  title: question?.title ?? '',
  warning: question?.warning,
  items: [
    { ...BACK, label: 'No' },
    { label: 'Yes', help: 'Goes ahead.', select: { ...question?.action, go: 'back' } },
  ],
});
