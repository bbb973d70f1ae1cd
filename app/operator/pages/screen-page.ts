import { displayHzOf } from '../../cabinet/state.ts';
import type { Settings } from '../../model/settings/settings.ts';
import { hzLabel, resolutionLabel } from '../../rules/labels/labels.ts';
import { monitorCheckPlan } from '../../rules/timing/monitor-check.ts';
import { eraOf, resolutionOf, SCALINGS } from '../../rules/timing/timing-choice.ts';
import { BACK, choice, link, onlyIf, toggle, type MenuItem, type PageBuilder } from '../menu.ts';

const EMULATED_RATES = [null, 60, 60.05, 119.982, 120, 59.826, 59.9, 59.95];

const SCALING_LABELS = {
  intended: 'Intended',
  'pixel-perfect': 'Pixel-perfect',
  supersampled: 'Supersampled',
} as const;

const SCALING_HELP = {
  intended: 'Draws at the resolution above, and scales that smoothly to fit.',
  'pixel-perfect': 'Scales by whole multiples only: sharpest, with wider borders.',
  supersampled: 'Goes to the next whole multiple and scales that down: sharp, but more work.',
} as const;

const NO_CHECK = 'Versions 14 to 31 have a monitor check, as has "Correct to measured rate".';

function resolutionItem(settings: Settings): MenuItem {
  const era = eraOf(settings);
  const inUse = resolutionOf(settings);
  const name = inUse ? resolutionLabel(inUse) : 'Auto';
  const choices: Settings['resolution'][] = era
    ? era.resolutions.filter((resolution) => resolution !== '240p')
    : ['auto', 'sd', 'hd', 'fhd'];

  // The setting may name a resolution that this era lacks; the choice starts from the one in use.
  const resolution = choices.find((candidate) => candidate === inUse) ?? 'auto';
  const help = era
    ? 'The monitor check runs again after a change.'
    : "Of the play field. Auto is the screen's own, or HD at most without a GPU.";
  const item = choice(
    { ...settings, resolution },
    'resolution',
    { label: 'Resolution', help },
    choices,
    () => name,
  );
  return onlyIf(choices.length > 1, item, 'This version has one resolution.', name);
}

export const screenPage: PageBuilder = (state) => {
  const { settings, machine, reading } = state;
  const era = eraOf(settings);
  const plan = monitorCheckPlan(settings);
  const isChecked = reading !== null && reading.conditions === plan?.conditions;
  const checkState = plan ? 'Due' : 'None in this era';

  const displayName = (id: number | null): string =>
    id === null ? 'Primary' : (machine.displays.find((d) => d.id === id)?.label ?? 'Unplugged');

  return {
    title: 'Screen',
    facts: [
      ['Nominal rate', hzLabel(machine.nominalHz)],
      ['Measured rate', hzLabel(displayHzOf(state))],
      ['Monitor check', isChecked ? hzLabel(1e6 / reading.meanFrameUs) : checkState],
    ],
    items: [
      choice(
        settings,
        'display',
        { label: 'Display', help: 'The screen that the cabinet shows on.' },
        [null, ...machine.displays.map(({ id }) => id)],
        displayName,
      ),
      resolutionItem(settings),
      onlyIf(
        era?.has120HzMode === true,
        choice(
          settings,
          'refreshMode',
          { label: 'Refresh mode', help: "Match the display's rate. Vblank never changes that." },
          [60, 120],
          (hz) => `${hz} Hz`,
        ),
        'For versions 27 to 31. Modern timing runs at any rate.',
      ),
      onlyIf(
        era !== undefined,
        choice(
          settings,
          'emulatedHz',
          { label: 'Emulated display', help: 'Steps the era on a virtual refresh of this rate.' },
          EMULATED_RATES,
          (hz) => (hz === null ? 'Off' : `${hz} Hz`),
        ),
        'For eras. Modern timing does not depend on the display.',
      ),
      onlyIf(
        resolutionOf(settings) !== null,
        choice(
          settings,
          'scaling',
          { label: 'Scaling', help: SCALING_HELP[settings.scaling] },
          SCALINGS,
          (scaling) => SCALING_LABELS[scaling],
        ),
        'With the resolution on Auto, the picture is drawn to fit.',
      ),
      link('Colour bars', 'colour-bars', "For the display's colour, brightness and contrast."),
      link('Grid', 'grid', 'The circle should be round, and the red border whole.'),
      onlyIf(
        plan !== null,
        {
          label: 'Monitor check again',
          help: 'Takes 10 to 50 s.',
          select: { go: 'monitor-check' },
        },
        NO_CHECK,
      ),
      onlyIf(
        plan !== null,
        toggle(settings, 'reuseMonitorCheck', {
          label: 'Reuse check at boot',
          help: 'Starts with the last result, as long as the screen settings are the same.',
        }),
        NO_CHECK,
      ),
      BACK,
    ],
  };
};
