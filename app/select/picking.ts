// The operator chooses the charts of an event or a course on the players' own wheel.
import type { Context } from '../cabinet/events.ts';
import { chartLabel } from '../rules/labels/labels.ts';
import { withNotice } from '../cabinet/notices.ts';
import type { ListId, SelectScreen } from '../cabinet/screens.ts';
import type { CabinetState } from '../cabinet/state.ts';
import {
  MOST_COURSE_CHARTS,
  MOST_EVENT_CHARTS,
  type ListedChart,
  type Lists,
} from '../model/library/lists.ts';
import type { ChartEntry } from '../model/library/song.ts';
import type { OperatorScreen } from '../operator/operator-screen.ts';
import { newWheel, SELECT_SCREEN, withNewWheel } from './wheel-state.ts';

export function listOf(lists: Lists, list: ListId): { name: string; charts: ListedChart[] } {
  if (list === 'event') return { name: 'Event songs', charts: lists.event };
  return lists.courses[list] ?? { name: '', charts: [] };
}

function withList(lists: Lists, list: ListId, charts: ListedChart[]): Lists {
  if (list === 'event') return { ...lists, event: charts };
  return { ...lists, courses: lists.courses.with(list, { ...listOf(lists, list), charts }) };
}

export function startPicking(
  state: CabinetState,
  list: ListId,
  returnTo: OperatorScreen,
): CabinetState {
  const screen = { ...SELECT_SCREEN, picking: { list, returnTo } };
  return { ...state, screen, wheel: newWheel(), wheelPage: null };
}

export function stopPicking(
  state: CabinetState,
  { returnTo }: NonNullable<SelectScreen['picking']>,
): CabinetState {
  return withNewWheel({ ...state, screen: returnTo });
}

/** Adds a chart to the end of a list or, if it is there already, takes it off. */
export function withChartPicked(
  state: CabinetState,
  list: ListId,
  { sha256, info }: ChartEntry,
  context: Context,
): CabinetState {
  const { charts } = listOf(state.lists, list);
  const others = charts.filter((chart) => chart.sha256 !== sha256);
  const most = list === 'event' ? MOST_EVENT_CHARTS : MOST_COURSE_CHARTS;
  if (others.length >= most) return withNotice(state, `This list holds ${most} charts.`, context);

  const isListed = others.length < charts.length;
  const changed = isListed ? others : [...charts, { sha256, title: chartLabel(info) }];
  return { ...state, lists: withList(state.lists, list, changed) };
}
