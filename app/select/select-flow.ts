import {
  isBlackKeyPress,
  isGoOn,
  isPressOf,
  pagingOf,
  playSideOf,
  scrollOf,
  sidewaysOf,
} from '../devices/input/controls.ts';
import type { Context } from '../cabinet/events.ts';
import { endGame, load, resume } from '../cabinet/navigation.ts';
import { withNotice } from '../cabinet/notices.ts';
import type { SelectScreen } from '../cabinet/screens.ts';
import type { CabinetState } from '../cabinet/state.ts';
import { askForText } from '../cabinet/text-entry.ts';
import type { Timer } from '../cabinet/timer.ts';
import type { Gesture } from '../devices/input/gestures.ts';
import type { Course } from '../model/library/wheel.ts';
import { pickForAll } from '../cabinet/link-flow.ts';
import { hasRivals } from '../model/link.ts';
import type { PlaySide } from '../rules/play/play-setup.ts';
import { holdsStart, playerBehind, playersOf } from '../model/seating.ts';
import { optionItems } from './option-items.ts';
import { workPanel } from './panel.ts';
import { stopPicking, withChartPicked } from './picking.ts';
import { maySearch, menuOf } from './song-menu.ts';
import {
  chartOfSong,
  closeShelf,
  openShelf,
  ROWS_IN_VIEW,
  selectedRow,
  turned,
  withChartChanged,
  withNewWheel,
} from './wheel-state.ts';

/** How long after the time is up the library may take to come up with a song. */
const OVERTIME_US = 10_000_000;
/** After so many, nobody is there to pick another, or the songs' drive has gone. */
const MOST_FAILED_PICKS = 3;

export function selectGesture(
  before: CabinetState,
  screenBefore: SelectScreen,
  gesture: Gesture,
  context: Context,
): CabinetState {
  if (screenBefore.picking) return browse(before, screenBefore, gesture, context);

  const holders = playersOf(before).filter((player) => holdsStart(before, player, gesture));
  const screen = { ...screenBefore, optionSides: holders.map(({ side }) => side) };
  const state = { ...before, screen };

  const player = playerBehind(state, gesture);
  if (player && holders.includes(player)) {
    const [left, right] = screen.optionCursors;
    return workPanel(state, gesture, context, {
      items: optionItems(state, player),
      cursor: screen.optionCursors[player.side],
      screenAt: (at) => ({ ...screen, optionCursors: player.side ? [left, at] : [at, right] }),
    });
  }

  const { menu } = screen;
  if (!menu) return browse(state, screen, gesture, context);
  return workPanel(state, gesture, context, {
    items: menuOf(state, screen, menu.page).items,
    cursor: menu.cursor,
    screenAt: (cursor) => ({ ...screen, menu: { ...menu, cursor } }),
    closed: { ...screen, menu: null },
  });
}

/** By a mouse's wheel. */
export function scrollSongs(
  state: CabinetState,
  screen: SelectScreen,
  rows: number,
  context: Context,
): CabinetState {
  if (screen.menu || screen.optionSides.length > 0) return state;
  context.run({ kind: 'cue', cue: 'move' });
  return turned(state, rows);
}

function browse(
  state: CabinetState,
  screen: SelectScreen,
  gesture: Gesture,
  context: Context,
): CabinetState {
  if (isGoOn(gesture)) return choose(state, screen, playSideOf(gesture), context);
  if (isPressOf(gesture, 'type') && maySearch(state)) {
    return askForText(state, { kind: 'search' }, context, true);
  }

  if (isPressOf(gesture, 'effect')) {
    context.run({ kind: 'cue', cue: 'change' });
    if (screen.picking) return stopPicking(state, screen.picking);
    return { ...state, screen: { ...screen, menu: { page: 'song', cursor: 0 } } };
  }
  if (isBlackKeyPress(gesture) || isPressOf(gesture, 'back')) {
    context.run({ kind: 'cue', cue: 'back' });
    return closeShelf(state);
  }

  const rowSteps = scrollOf(gesture) || ROWS_IN_VIEW * pagingOf(gesture);
  const chartSteps = sidewaysOf(gesture) || Number(isPressOf(gesture, 'vefx'));
  if (rowSteps === 0 && chartSteps === 0) return state;
  context.run({ kind: 'cue', cue: rowSteps === 0 ? 'change' : 'move' });
  return rowSteps === 0 ? withChartChanged(state, chartSteps) : turned(state, rowSteps);
}

function choose(
  state: CabinetState,
  { picking }: Pick<SelectScreen, 'picking'>,
  side: PlaySide,
  context: Context,
): CabinetState {
  const row = selectedRow(state);
  if (!row) return state;
  context.run({ kind: 'cue', cue: 'confirm' });

  // The result may change the order of the shelf, and the wheel should stay on its song.
  const held = { ...state, wheel: { ...state.wheel, isHeld: true } };
  switch (row.kind) {
    case 'folder':
      return openShelf(state, row.shelf, row.title);
    case 'missing':
      return withNotice(state, `${row.title} is not in the library.`, context);
    case 'course':
      return startCourse(held, row, side, context);
    case 'song': {
      const chart = chartOfSong(row, state.wheel);
      if (picking) return withChartPicked(state, picking.list, chart, context);
      if (hasRivals(state)) return pickForAll(held, chart.sha256, context);
      const autoplay = state.autoplay && state.game?.mode === 'home';
      return load(held, context, { kind: 'chart', path: chart.path, autoplay, side });
    }
  }
}

function isWhole({ stages }: Course): boolean {
  return stages.length > 0 && stages.every(({ chart }) => chart !== null);
}

function startCourse(
  state: CabinetState,
  course: Course,
  side: PlaySide,
  context: Context,
): CabinetState {
  if (!state.game || !isWhole(course)) {
    return withNotice(state, `The library lacks charts of ${course.name}.`, context);
  }
  const game = { ...state.game, course: { course, side, stages: [] } };
  return resume({ ...state, game }, context);
}

/** Time is up. It takes what is under the cursor, through any folders, or else the first song. */
export function chooseForPlayer(
  before: CabinetState,
  timer: Timer,
  context: Context,
): CabinetState {
  const { game } = before;
  if (!game || game.mode === 'timed') return resume(before, context);
  if (hasRivals(before) && !before.link.isMyTurn) return before;

  const { givesUpAtUs = context.nowUs + OVERTIME_US } = timer;
  const state = timer.givesUpAtUs ? before : { ...before, timer: { ...timer, givesUpAtUs } };
  if (context.nowUs >= givesUpAtUs || game.failedPicks >= MOST_FAILED_PICKS) {
    return endGame(state, context);
  }

  const row = selectedRow(state);
  if (!row && state.wheelPage?.total !== 0) return state;
  if (!row || row.kind === 'missing' || (row.kind === 'course' && !isWhole(row))) {
    const anew = withNewWheel(state);
    const isSame = anew.wheel.shelf.kind === state.wheel.shelf.kind && state.wheel.index === 0;
    return isSame ? endGame(state, context) : anew;
  }

  const failedPicks = game.failedPicks + Number(row.kind !== 'folder');
  return choose({ ...state, game: { ...game, failedPicks } }, { picking: null }, 'left', context);
}
