import { DEFAULT_SETTINGS } from '../../settings/settings.ts';
import { BACK, link, type Fact, type PageBuilder } from '../menu.ts';

/** Every thread reports in well within this. */
const LONGEST_SILENCE_US = 2_000_000;

export const systemPage: PageBuilder = ({ machine }) => ({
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
    link('Factory reset', 'factory-reset', 'Puts every setting back. It asks first.'),
    { label: 'Quit Vblank', help: 'Closes the cabinet.', select: { effect: { kind: 'quit' } } },
    BACK,
  ],
});

export const factoryResetPage: PageBuilder = () => ({
  title: 'Factory reset',
  warning:
    'Every setting and offset goes back to its default. Controller mappings, songs and replays stay.',
  items: [
    { ...BACK, label: 'No, keep the settings' },
    {
      label: 'Yes, reset them',
      help: 'Until you leave the operator menu, this can still be undone.',
      select: { settings: DEFAULT_SETTINGS, go: 'back' },
    },
  ],
});
