import { cycle, wrapIndex } from '../cycle.ts';
import type { Gesture } from '../input/gestures.ts';
import { GAUGE_KINDS, RULE_SET_NAMES } from '../play/rules/play-rules.ts';
import { nudgeGreenNumber } from '../play/scroll.ts';
import { SIDE_CHOICES } from '../settings/settings.ts';
import {
  isGoOn,
  isPressOf,
  isStartHeld,
  isStroke,
  keyColourOf,
  keyNumberOf,
  playSideOf,
  scrollOf,
} from './controls.ts';
import type { Context } from './events.ts';
import { load } from './navigation.ts';
import type { ChartEntry } from './song.ts';
import { withSettings, type CabinetState } from './state.ts';

const LANE_COVER_CHOICES = [10, 20, 30, 40, 50];

/** A song with fewer charts than the cursor asks for gives its last, and the wish is kept. */
export function selectedChart({ songs, cursor }: CabinetState): ChartEntry | undefined {
  const charts = songs?.[cursor.song]?.charts;
  return charts?.[cursor.chart] ?? charts?.at(-1);
}

export function selectGesture(
  state: CabinetState,
  gesture: Gesture,
  context: Context,
): CabinetState {
  const showsOptions = isStartHeld(gesture);
  const shown: CabinetState = { ...state, screen: { name: 'select', showsOptions } };
  if (!showsOptions) return browse(shown, gesture, context);

  const changed = changeOption(shown, gesture);
  if (changed !== shown) context.run({ kind: 'cue', cue: 'change' });
  return changed;
}

function browse(state: CabinetState, gesture: Gesture, context: Context): CabinetState {
  const { songs, cursor } = state;
  const charts = songs?.[cursor.song]?.charts;
  const entry = selectedChart(state);
  if (!songs || !charts || !entry) return state;

  if (isGoOn(gesture)) {
    context.run({ kind: 'cue', cue: 'confirm' });
    return load(state, context, {
      kind: 'chart',
      path: entry.path,
      autoplay: state.autoplay,
      side: playSideOf(gesture),
    });
  }

  const songSteps = scrollOf(gesture);
  if (songSteps !== 0) {
    context.run({ kind: 'cue', cue: 'move' });
    return {
      ...state,
      cursor: { ...cursor, song: wrapIndex(cursor.song, songSteps, songs.length) },
    };
  }

  const chartSteps = chartStepsOf(gesture);
  if (chartSteps === 0) return state;
  context.run({ kind: 'cue', cue: 'change' });
  const chart = wrapIndex(charts.indexOf(entry), chartSteps, charts.length);
  return { ...state, cursor: { ...cursor, chart } };
}

function chartStepsOf(gesture: Gesture): number {
  if (gesture.kind !== 'press') return 0;
  if (gesture.input === 'left' || keyNumberOf(gesture) === 2) return -1;
  return isPressOf(gesture, 'right', 'vefx') || keyColourOf(gesture) === 'black' ? 1 : 0;
}

/** While START is held, each key has an option of its own. */
function changeOption(state: CabinetState, gesture: Gesture): CabinetState {
  const { settings } = state;
  const key = keyNumberOf(gesture);

  const keySteps = key === 2 ? -1 : Number(key === 6);
  const greenSteps = scrollOf(gesture) || (isStroke(gesture) ? keySteps : 0);
  if (greenSteps !== 0) {
    return withSettings(state, { greenNumber: nudgeGreenNumber(settings.greenNumber, greenSteps) });
  }

  if (gesture.kind !== 'press') return state;
  switch (key) {
    case 1:
      return withSettings(state, { gauge: cycle(GAUGE_KINDS, settings.gauge) });
    case 3:
      return withSettings(state, { rules: cycle(RULE_SET_NAMES, settings.rules) });
    case 4: {
      const next = LANE_COVER_CHOICES.find((percent) => percent > settings.laneCoverPercent);
      return withSettings(state, { laneCoverPercent: next ?? 0 });
    }
    case 5:
      return withSettings(state, { side: cycle(SIDE_CHOICES, settings.side) });
    case 7:
      return { ...state, autoplay: !state.autoplay };
    default:
      return state;
  }
}
