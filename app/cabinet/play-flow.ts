import type { Gesture } from '../input/gestures.ts';
import { nudgeGreenNumber, nudgeLaneCover } from '../play/scroll.ts';
import {
  isChordHeld,
  isGoOn,
  isPressOf,
  isStart,
  isStartHeld,
  keyColourOf,
  turnOf,
} from './controls.ts';
import type { Context } from './events.ts';
import { leavePlay } from './navigation.ts';
import { withSettings, type CabinetState, type FinishedPlay, type ResultScreen } from './state.ts';

/** Fingers that are still playing must not dismiss the result. */
const RESULT_GUARD_US = 1_000_000;
const ERRAND_RESULT_US = 4_000_000;

export function loadingGesture(
  state: CabinetState,
  gesture: Gesture,
  context: Context,
): CabinetState {
  if (!isPressOf(gesture, 'back', 'effect')) return state;
  context.run({ kind: 'cancel-load' });
  context.run({ kind: 'cue', cue: 'back' });
  return leavePlay(state, context, 'Cancelled while loading');
}

export function playGesture(state: CabinetState, gesture: Gesture, context: Context): CabinetState {
  if (isPressOf(gesture, 'back') || isChordHeld(gesture)) {
    context.run({ kind: 'end-play', onlyIfDecided: false });
  } else if (gesture.kind === 'press' && (isStart(gesture.input) || gesture.input === 'confirm')) {
    context.run({ kind: 'end-play', onlyIfDecided: true });
  }

  const coverSteps = coverStepsOf(gesture);
  if (coverSteps !== 0) {
    const laneCoverPercent = nudgeLaneCover(state.settings.laneCoverPercent, coverSteps);
    return withSettings(state, { laneCoverPercent });
  }

  const steps = gesture.kind === 'press' ? greenStepsOf(gesture) : 0;
  if (steps === 0) return state;
  return withSettings(state, { greenNumber: nudgeGreenNumber(state.settings.greenNumber, steps) });
}

/** With START, the turntable moves the lane cover. */
function coverStepsOf(gesture: Gesture): number {
  if (isPressOf(gesture, 'left', 'right')) return gesture.input === 'left' ? -1 : 1;
  return isStartHeld(gesture) ? turnOf(gesture) : 0;
}

/** As on a cabinet: with START, white keys slow the notes down and black keys speed them up. */
function greenStepsOf(gesture: Gesture): number {
  const colour = isStartHeld(gesture) ? keyColourOf(gesture) : undefined;
  if (colour === 'white' || gesture.input === 'down') return 1;
  return colour === 'black' || gesture.input === 'up' ? -1 : 0;
}

export function showResult(
  state: CabinetState,
  play: FinishedPlay,
  context: Context,
): CabinetState {
  context.run({ kind: 'cue', cue: play.result.lamp === 'failed' ? 'fail' : 'clear' });
  return { ...state, screen: { ...play, name: 'result', sinceUs: context.nowUs } };
}

export function resultGesture(
  state: CabinetState,
  screen: ResultScreen,
  gesture: Gesture,
  context: Context,
): CabinetState {
  const isLeaving = isGoOn(gesture) || isPressOf(gesture, 'back', 'p1.start', 'p2.start');
  if (!isLeaving || context.nowUs < screen.sinceUs + RESULT_GUARD_US) return state;
  context.run({ kind: 'cue', cue: 'back' });
  return leavePlay(state, context);
}

export function tickResult(
  state: CabinetState,
  screen: ResultScreen,
  context: Context,
): CabinetState {
  const isDue = state.errand && context.nowUs >= screen.sinceUs + ERRAND_RESULT_US;
  return isDue ? leavePlay(state, context) : state;
}
