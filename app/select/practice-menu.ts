// The two pages of the song menu that lead into a play.
import { playSideOf } from '../devices/input/controls.ts';
import { LAMP_LABELS, onOff } from '../rules/labels/labels.ts';
import { load } from '../cabinet/navigation.ts';
import type { Practice } from '../cabinet/screens.ts';
import type { CabinetState, Spotlight } from '../cabinet/state.ts';
import { clamp } from '../clamp.ts';
import { cycle } from '../cycle.ts';
import type { PanelItem } from './panel.ts';
import { selectedChart } from './wheel-state.ts';

const MEASURE_COUNTS = [1, 2, 4, 8, 16, 32, null];

/** Null until it has caught up with the wheel. */
function spotlightOf(state: CabinetState): Spotlight | null {
  return state.spotlight?.path === selectedChart(state)?.path ? state.spotlight : null;
}

export function practiceItems(state: CabinetState): PanelItem[] {
  const spotlight = spotlightOf(state);
  if (!spotlight) return [{ label: 'Reading the chart', help: 'One moment.' }];

  const withinChart = (measure: number): number => clamp(measure, 1, spotlight.measureCount);
  const practice = { ...state.practice, firstMeasure: withinChart(state.practice.firstMeasure) };
  const { firstMeasure, measureCount, loops } = practice;
  const changed = (changes: Partial<Practice>): CabinetState => ({
    ...state,
    practice: { ...practice, ...changes },
  });

  return [
    {
      label: 'From measure',
      value: `${firstMeasure} of ${spotlight.measureCount}`,
      help: 'The music begins two seconds before it.',
      adjust: (steps) => changed({ firstMeasure: withinChart(firstMeasure + steps) }),
    },
    {
      label: 'Measures',
      value: String(measureCount ?? 'To the end'),
      help: 'How much of the chart to play.',
      adjust: (steps) => changed({ measureCount: cycle(MEASURE_COUNTS, measureCount, steps) }),
    },
    {
      label: 'Loop',
      value: onOff(loops),
      help: 'Begins again until you give up.',
      adjust: () => changed({ loops: !loops }),
    },
    {
      label: 'Start',
      help: 'No score is kept.',
      select: (context, gesture) => {
        const { autoplay } = state;
        return load(state, context, {
          kind: 'chart',
          path: spotlight.path,
          autoplay,
          side: playSideOf(gesture),
          practice,
        });
      },
    },
  ];
}

export function pastPlayItems(state: CabinetState): PanelItem[] {
  const plays = spotlightOf(state)?.pastPlays ?? [];
  if (plays.length === 0)
    return [{ label: 'None yet', help: 'Each play is kept with its replay.' }];

  return plays.map(({ when, lamp, exScore, replay }) => ({
    label: when,
    value: `${LAMP_LABELS[lamp]} ${exScore}`,
    help: replay ? 'Shows its replay.' : 'Its replay could not be saved.',
    select: replay
      ? (context) => load(state, context, { kind: 'replay', path: replay })
      : undefined,
  }));
}
