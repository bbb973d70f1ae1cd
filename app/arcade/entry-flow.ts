// From the first START to the song list: who plays, and in which mode.
import {
  isBlackKeyPress,
  isGoOn,
  isPressOf,
  scrollOf,
  sideOfInput,
  sidewaysOf,
} from '../cabinet/controls.ts';
import type { Context } from '../cabinet/events.ts';
import { resume } from '../cabinet/navigation.ts';
import type { EntryScreen, ModeScreen } from '../cabinet/screens.ts';
import type { CabinetState } from '../cabinet/state.ts';
import { menuSecondsOf, show } from '../cabinet/timer.ts';
import { cycle } from '../cycle.ts';
import type { Gesture } from '../input/gestures.ts';
import { playerAt } from '../players/player.ts';
import { anotherPlayer, playerBehind, playersOf, withPlayer } from '../players/players.ts';
import { newWheel } from '../select/wheel-state.ts';
import { modesOf } from './game.ts';
import { canPay, pay } from './purse.ts';

export function entryGesture(
  state: CabinetState,
  screen: EntryScreen,
  gesture: Gesture,
  context: Context,
): CabinetState {
  const player = playerBehind(state, gesture);
  if (!player) return state;

  const side = sideOfInput(gesture.input) ?? player.side;
  if (side !== player.side && isPressOf(gesture, 'p1.start', 'p2.start')) {
    if (!canPay(state)) return state;
    context.run({ kind: 'cue', cue: 'confirm' });
    const joined = withPlayer(pay(state, context), playerAt(side, null));
    return show(joined, screen, context, menuSecondsOf(state));
  }

  const isSettled = screen.readySides.includes(player.side) || player.hasCardIn;
  const steps = isSettled ? 0 : scrollOf(gesture);
  if (steps !== 0) {
    context.run({ kind: 'cue', cue: 'move' });
    return withPlayer(state, anotherPlayer(state, player, steps));
  }

  if (!isGoOn(gesture)) return state;
  context.run({ kind: 'cue', cue: 'confirm' });
  const readySides = [...new Set([...screen.readySides, player.side])];
  const areAllReady = gesture.input === 'confirm' || readySides.length === playersOf(state).length;
  return areAllReady ? resume(state, context) : { ...state, screen: { ...screen, readySides } };
}

/** Whether the choice on screen costs a credit more than was paid at entry. */
export function costsMore({ settings }: CabinetState, { isDouble }: ModeScreen): boolean {
  return isDouble && settings.coinMode === 'pay' && settings.doublesCredits === 2;
}

export function offersDoubles(state: CabinetState, { mode }: ModeScreen): boolean {
  return playersOf(state).length === 1 && mode !== 'link';
}

export function modeGesture(
  state: CabinetState,
  screen: ModeScreen,
  gesture: Gesture,
  context: Context,
): CabinetState {
  const steps = scrollOf(gesture) || sidewaysOf(gesture);
  if (steps !== 0) {
    context.run({ kind: 'cue', cue: 'move' });
    const mode = cycle(modesOf(state), screen.mode, steps);
    return { ...state, screen: { ...screen, mode, isDouble: screen.isDouble && mode !== 'link' } };
  }

  if ((isBlackKeyPress(gesture) || isPressOf(gesture, 'vefx')) && offersDoubles(state, screen)) {
    context.run({ kind: 'cue', cue: 'change' });
    return { ...state, screen: { ...screen, isDouble: !screen.isDouble } };
  }

  if (!isGoOn(gesture) || (costsMore(state, screen) && !canPay(state))) return state;
  return chooseMode(state, screen, context);
}

/** If time runs out on doubles that cannot be paid for, it is singles. */
export function chooseMode(
  state: CabinetState,
  screen: ModeScreen,
  context: Context,
): CabinetState {
  if (!state.game) return state;
  const { mode } = screen;
  const isDouble = screen.isDouble && (!costsMore(state, screen) || canPay(state));
  const paid = isDouble && costsMore(state, screen) ? pay(state, context) : state;
  const endsAtUs = mode === 'timed' ? context.nowUs + state.settings.timedMinutes * 60e6 : null;

  context.run({ kind: 'cue', cue: 'confirm' });
  const game = { ...state.game, mode, isDouble, endsAtUs, isLinked: mode === 'link' };
  const wheel = newWheel(mode === 'course' ? 'courses' : 'all');
  return resume({ ...paid, game, wheel, wheelPage: null }, context);
}
