import { displayHzOf, type CabinetState } from '../../cabinet/state.ts';
import { cycle } from '../../cycle.ts';
import type { Settings } from '../../model/settings/settings.ts';
import { forecastDrift } from '../../rules/drift/drift-forecast.ts';
import { eraLabel, hzLabel, OUTPUT_TYPE_LABELS } from '../../rules/labels/labels.ts';
import { RULE_SET_NAMES } from '../../rules/rule-sets/play-rules.ts';
import { RULE_SETS } from '../../rules/rule-sets/resolve-rules.ts';
import { ERAS } from '../../rules/timing/eras.ts';
import { fitsEra } from '../../rules/timing/monitor-verdict.ts';
import {
  canCorrect,
  eraOf,
  isCorrected,
  OUTPUT_TYPES,
  refreshModeOf,
} from '../../rules/timing/timing-choice.ts';
import { engineFacts, forecastFacts, hardwareFacts } from '../era-facts.ts';
import {
  BACK,
  choice,
  onlyIf,
  toggle,
  type Fact,
  type MenuAction,
  type MenuItem,
  type PageBuilder,
} from '../menu.ts';

const ERA_CHOICES: readonly Settings['era'][] = ['modern', ...ERAS.map((era) => era.version)];

/** The version offered to an operator who is looking for Output Type. */
const OUTPUT_TYPE_VERSION = 16;

export const MODERN_TIMING_ITEM: MenuItem = {
  label: 'Return to modern timing',
  help: 'No drift, and every press judged at its own time. VEFX does this too.',
  select: { settings: { era: 'modern' }, screen: { draftEra: 'modern' } },
};

function driftFacts(state: CabinetState, settings: Settings): Fact[] {
  const displayHz = displayHzOf(state);
  return forecastFacts(forecastDrift(settings, displayHz, state.reading), displayHz);
}

function lookAt(draftEra: Settings['era']): MenuAction {
  return { screen: { draftEra }, go: 'era' };
}

export const gamePage: PageBuilder = (state) => {
  const { settings } = state;
  const era = eraOf(settings);
  const outputType = whyNoOutputType(settings) ? { value: 'No effect' } : outputTypeItem(settings);

  return {
    title: 'Game options',
    facts: driftFacts(state, settings),
    items: [
      {
        label: 'Era',
        value: eraLabel(settings.era),
        help: 'Keep time as one arcade version did, drift included, or stay on modern timing.',
        select: lookAt(settings.era),
        adjust: (steps) => lookAt(cycle(ERA_CHOICES, settings.era, steps)),
      },
      choice(
        settings,
        'rules',
        { label: 'Rules', help: 'Whose timing windows and gauges to play by.' },
        RULE_SET_NAMES,
        (name) => RULE_SETS[name].label,
      ),
      {
        ...outputType,
        label: 'Output Type',
        help: 'Tells versions 15 to 19 which of the two old display rates to go by.',
        select: { go: 'output-type' },
      },
      onlyIf(
        era !== undefined && canCorrect(era),
        toggle(settings, 'correctToMeasuredRate', {
          label: 'Correct to measured rate',
          help: 'Stretches charts to fit this display. While on, it wins over Output Type.',
        }),
        'For versions 1 to 19. Later versions and modern timing follow the display already.',
      ),
      onlyIf(
        era?.hasMinimumFrameTime === true && settings.emulatedHz === null,
        choice(
          settings,
          'minimumFrameMs',
          { label: 'Minimum frame time', help: 'No frame is shorter. Halved in 120 Hz mode.' },
          [13, 14],
          (ms) => `${ms} ms`,
        ),
        'For versions 11 to 31 on a real display. Modern timing uses three quarters of a refresh.',
      ),
      BACK,
    ],
  };
};

export const eraPage: PageBuilder = (state, { draftEra }) => {
  const displayHz = displayHzOf(state);
  const draft: Settings = { ...state.settings, era: draftEra };
  const modeHz = refreshModeOf(draft);
  const isTooFast =
    draftEra !== 'modern' &&
    draft.emulatedHz === null &&
    displayHz > modeHz &&
    !fitsEra(draft, displayHz);

  const use = (label: string, help: string, changes: Partial<Settings>): MenuItem => ({
    label,
    help,
    select: { settings: { era: draftEra, ...changes }, go: 'back' },
  });
  const useIt = use(
    `Use ${eraLabel(draftEra)}`,
    'Any monitor check runs as you leave the menu.',
    {},
  );
  const useEmulated = use(
    `Use it on an emulated ${modeHz} Hz display`,
    'The era steps on a virtual refresh, and this display shows the latest step.',
    { emulatedHz: modeHz },
  );

  const fastDraft: Settings = { ...draft, refreshMode: 120 };
  const fitsFastMode = refreshModeOf(fastDraft) === 120 && fitsEra(fastDraft, displayHz);
  const useFastMode = use('Use it in 120 Hz mode', 'This version has a mode for such a display.', {
    refreshMode: 120,
  });
  const ways = isTooFast ? [fitsFastMode ? useFastMode : useEmulated, useIt] : [useIt];

  return {
    title: 'Era',
    warning: isTooFast ? `At ${hzLabel(displayHz)}, this display is too fast for it.` : undefined,
    facts: [
      ...hardwareFacts(draft).slice(0, 1),
      ...engineFacts(draft),
      ...driftFacts(state, draft),
    ],
    items: [
      {
        label: 'Look at',
        value: eraLabel(draftEra),
        help: `In use: ${eraLabel(state.settings.era)}. Nothing changes until you choose below.`,
        adjust: (steps) => ({ screen: { draftEra: cycle(ERA_CHOICES, draftEra, steps) } }),
      },
      ...ways,
      BACK,
    ],
  };
};

function whyNoOutputType(settings: Settings): string | undefined {
  const era = eraOf(settings);
  if (!era) return 'Modern timing follows the sound and assumes no display rate.';
  if (era.hasOutputTypeOption) {
    return isCorrected(settings)
      ? '"Correct to measured rate" is on, and wins over it.'
      : undefined;
  }
  return {
    fixed: `Version ${era.version} always assumes the same rate.`,
    'output-type': `Version ${era.version} goes by its monitor check alone.`,
    measured: `Version ${era.version} measures the display and uses that rate.`,
  }[era.frameTime.kind];
}

function outputTypeItem(settings: Settings): MenuItem {
  return choice(
    settings,
    'outputType',
    {
      label: 'Output Type',
      help: 'S-Video forces 59.95 Hz and VGA 60.05 Hz. Auto lets the monitor check pick.',
    },
    OUTPUT_TYPES,
    (type) => OUTPUT_TYPE_LABELS[type],
  );
}

export const outputTypePage: PageBuilder = (state) => {
  const { settings } = state;
  const reason = whyNoOutputType(settings);

  const wayToIt: MenuItem = eraOf(settings)?.hasOutputTypeOption
    ? {
        label: 'Turn the correction off',
        help: 'Output Type then decides the rate again.',
        select: { settings: { correctToMeasuredRate: false } },
      }
    : {
        label: `Switch to version ${OUTPUT_TYPE_VERSION}`,
        help: 'Output Type works in versions 15 to 19. You see first what will change.',
        select: lookAt(OUTPUT_TYPE_VERSION),
      };

  return {
    title: 'Output Type',
    warning: reason && `Output Type has no effect now. ${reason}`,
    facts: [['Era', eraLabel(settings.era)], ...driftFacts(state, settings)],
    items: [reason ? wayToIt : outputTypeItem(settings), BACK],
  };
};
