// What the cabinet shows while nobody plays: title, demo play and ranking, round and round.
import { isPressOf, sideOfInput } from '../devices/input/controls.ts';
import type { Context } from '../cabinet/events.ts';
import { load } from '../cabinet/navigation.ts';
import type { AttractScreen } from '../cabinet/screens.ts';
import type { CabinetState } from '../cabinet/state.ts';
import { menuSecondsOf, show } from '../cabinet/timer.ts';
import type { Side } from '../rules/chart/lanes.ts';
import type { Gesture } from '../devices/input/gestures.ts';
import { playerAt } from '../model/players/player.ts';
import { newWheel } from '../select/wheel-state.ts';
import { boardOf, newGame, shownBoardOf } from '../model/game.ts';
import { canPay, isClosed, pay } from '../model/purse.ts';

const PAGE_SECONDS = 10;
export const DEMO_SECONDS = 40;

export function showTitle(state: CabinetState, context: Context): CabinetState {
  context.run({ kind: 'read-ranking', board: shownBoardOf(state.settings) });
  const empty = { ...state, game: null, wheel: newWheel(), wheelPage: null };
  return show(empty, { name: 'attract', page: 'title' }, context, PAGE_SECONDS);
}

export function isDemo({ game, screen }: CabinetState): boolean {
  return game === null && (screen.name === 'loading' || screen.name === 'play');
}

/** Whether somebody is playing, and would feel any other work. */
export function isInSong(state: CabinetState): boolean {
  return state.screen.name === 'play' && !isDemo(state);
}

export function isAttracting(state: CabinetState): boolean {
  return state.screen.name === 'attract' || isDemo(state);
}

export function isClosedNow({ settings, machine }: CabinetState): boolean {
  return isClosed(settings, machine.minuteOfDay);
}

export function turnAttractPage(
  state: CabinetState,
  { page }: AttractScreen,
  context: Context,
): CabinetState {
  const isDemoNext = page === 'title' && !isClosedNow(state);
  return isDemoNext ? load(state, context, { kind: 'demo' }) : showTitle(state, context);
}

export function afterDemo(state: CabinetState, context: Context): CabinetState {
  context.run({ kind: 'abandon-play' });
  if (state.ranking.length === 0) return showTitle(state, context);
  return show(state, { name: 'attract', page: 'ranking' }, context, PAGE_SECONDS);
}

/** Back to the title from wherever the loop is. */
export function stopAttracting(state: CabinetState, context: Context): CabinetState {
  if (isDemo(state)) context.run({ kind: 'abandon-play' });
  return showTitle(state, context);
}

export function attractGesture(
  state: CabinetState,
  gesture: Gesture,
  context: Context,
): CabinetState {
  // With EFFECT down, START is half of the operator's chord.
  if (!isPressOf(gesture, 'p1.start', 'p2.start', 'confirm') || gesture.held.has('effect')) {
    return state;
  }
  return startGame(state, sideOfInput(gesture.input) ?? 0, context);
}

/** It stays at the title if the cabinet is closed or has no credit. */
export function startGame(state: CabinetState, side: Side, context: Context): CabinetState {
  const atTitle = stopAttracting(state, context);
  if (isClosedNow(state) || !canPay(state)) return atTitle;

  context.run({ kind: 'cue', cue: 'confirm' });
  const game = newGame(boardOf(state.settings), playerAt(side, null));
  const entered = { ...pay(atTitle), game };
  context.run({ kind: 'read-stock' });
  return show(entered, { name: 'entry', readySides: [] }, context, menuSecondsOf(entered));
}
