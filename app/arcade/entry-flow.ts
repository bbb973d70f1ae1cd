// From the first START to the song list: who plays, and in which mode.
import {
  isBlackKeyPress,
  isGoOn,
  isPressOf,
  scrollOf,
  sideOfInput,
  sidewaysOf,
} from '../devices/input/controls.ts';
import type { Context } from '../cabinet/events.ts';
import { endGame, resume } from '../cabinet/navigation.ts';
import type { EntryScreen, ModeScreen } from '../cabinet/screens.ts';
import type { CabinetState } from '../cabinet/state.ts';
import { menuSecondsOf, show } from '../cabinet/timer.ts';
import { cycle } from '../cycle.ts';
import type { Gesture } from '../devices/input/gestures.ts';
import { playerAt } from '../model/players/player.ts';
import { anotherPlayer, playerBehind, playersOf, withPlayer } from '../model/seating.ts';
import { withNewWheel } from '../select/wheel-state.ts';
import { modesOf, offeredChoice, sidesOffered } from '../model/modes.ts';
import { canPay, pay } from '../model/purse.ts';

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
    const joined = withPlayer(pay(state), playerAt(side, null));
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

export function offersBothStyles(state: CabinetState, { mode }: ModeScreen): boolean {
  return sidesOffered(state, mode).length === 2;
}

export function modeGesture(
  state: CabinetState,
  shown: ModeScreen,
  gesture: Gesture,
  context: Context,
): CabinetState {
  const screen = offeredChoice(state, shown);
  const steps = scrollOf(gesture) || sidewaysOf(gesture);
  if (steps !== 0) {
    context.run({ kind: 'cue', cue: 'move' });
    const mode = cycle(modesOf(state), screen.mode, steps);
    return { ...state, screen: offeredChoice(state, { ...screen, mode }) };
  }

  if ((isBlackKeyPress(gesture) || isPressOf(gesture, 'vefx')) && offersBothStyles(state, screen)) {
    context.run({ kind: 'cue', cue: 'change' });
    return { ...state, screen: { ...screen, isDouble: !screen.isDouble } };
  }

  if (!isGoOn(gesture) || (costsMore(state, screen) && !canPay(state))) return state;
  return chooseMode(state, screen, context);
}

/** If time runs out on doubles that cannot be paid for, it is singles if there are any. */
export function chooseMode(state: CabinetState, shown: ModeScreen, context: Context): CabinetState {
  if (!state.game) return state;
  const screen = offeredChoice(state, shown);
  const { mode } = screen;
  const isDouble = screen.isDouble && (!costsMore(state, screen) || canPay(state));
  if (!sidesOffered(state, mode).includes(isDouble ? 2 : 1)) return endGame(state, context);

  const paid = isDouble && costsMore(state, screen) ? pay(state) : state;
  const endsAtUs = mode === 'timed' ? context.nowUs + state.settings.timedMinutes * 60e6 : null;

  context.run({ kind: 'cue', cue: 'confirm' });
  const game = { ...state.game, mode, isDouble, endsAtUs, isLinked: mode === 'link' };
  return resume(withNewWheel({ ...paid, game }), context);
}
