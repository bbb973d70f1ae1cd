import type { Context } from './events.ts';
import type { Screen } from './screens.ts';
import type { CabinetState } from './state.ts';

/** How long the screen in view waits before it moves on by itself. */
export interface Timer {
  readonly untilUs: number;
  readonly secondsLeft: number;
  /** Once it has run out: when to give up on whatever should have followed. */
  readonly givesUpAtUs?: number;
}

/** For every screen that asks something of a player, but the song list. */
const MENU_SECONDS = 30;

/** With null for `seconds` it waits for ever. */
export function show(
  state: CabinetState,
  screen: Screen,
  { nowUs }: Context,
  seconds: number | null = null,
): CabinetState {
  const timer = seconds === null ? null : timerFor(nowUs + seconds * 1e6, nowUs);
  return { ...state, screen, timer };
}

export function selectSecondsOf({ game, settings }: CabinetState): number | null {
  return game?.board && settings.selectSeconds > 0 ? settings.selectSeconds : null;
}

export function menuSecondsOf(state: CabinetState): number | null {
  return selectSecondsOf(state) && MENU_SECONDS;
}

/** The state keeps its identity within each second. */
export function withTimerAdvanced(state: CabinetState, { nowUs }: Context): CabinetState {
  const timer = state.timer && timerFor(state.timer.untilUs, nowUs);
  return timer?.secondsLeft === state.timer?.secondsLeft ? state : { ...state, timer };
}

function timerFor(untilUs: number, nowUs: number): Timer {
  return { untilUs, secondsLeft: Math.max(0, Math.ceil((untilUs - nowUs) / 1e6)) };
}
