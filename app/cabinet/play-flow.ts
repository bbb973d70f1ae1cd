import { afterDemo, DEMO_SECONDS, isDemo } from '../arcade/attract-flow.ts';
import { spendHeldCredits } from '../model/purse.ts';
import type { Gesture } from '../devices/input/gestures.ts';
import { isOfLinkedSong } from '../model/link.ts';
import { optionsChangedInPlay } from '../screens/play/live-options.ts';
import type { Player } from '../model/players/player.ts';
import { holdsStart, playerBehind, withOptions } from '../model/seating.ts';
import { isChordHeld, isPressOf, isStart, isStartHeld } from '../devices/input/controls.ts';
import type { Context } from './events.ts';
import { leavePlay } from './navigation.ts';
import { withNotice } from './notices.ts';
import type { LoadingScreen, PlayRequest, PlayScreen } from './screens.ts';
import type { CabinetState } from './state.ts';
import { show } from './timer.ts';

const DOUBLE_TAP_US = 500_000;
const STALL_SECONDS = 10;

export function loadingGesture(
  state: CabinetState,
  gesture: Gesture,
  context: Context,
): CabinetState {
  if (!isPressOf(gesture, 'back', 'effect') || !mayCancelLoading(state)) return state;
  context.run({ kind: 'abandon-play' });
  context.run({ kind: 'cue', cue: 'back' });
  return leavePlay(withoutCourse(state), context, 'Cancelled while loading');
}

/** In an arcade that would be a way round the timer, or out of a course. */
export function mayCancelLoading({ game }: CabinetState): boolean {
  return game?.mode === 'home';
}

export function tickLoading(
  state: CabinetState,
  screen: LoadingScreen,
  context: Context,
): CabinetState {
  if (context.nowUs < screen.movedAtUs + STALL_SECONDS * 1e6) return state;
  context.run({ kind: 'abandon-play' });
  const message = `The song cannot be loaded: its drive has not answered for ${STALL_SECONDS} s.`;
  return afterFailedLoad(state, message, context);
}

/** A song that cannot be loaded costs no stage. */
export function afterFailedLoad(
  state: CabinetState,
  message: string,
  context: Context,
): CabinetState {
  if (isDemo(state)) return afterDemo(state, context);
  return leavePlay(withNotice(withoutCourse(state), message, context), context, message);
}

function withoutCourse(state: CabinetState): CabinetState {
  return state.game?.course ? { ...state, game: { ...state.game, course: null } } : state;
}

export function showPlay(
  state: CabinetState,
  request: PlayRequest,
  context: Context,
): CabinetState {
  const screen: PlayScreen = {
    name: 'play',
    request,
    isRetrying: false,
    startTappedUs: [null, null],
  };
  const begun = {
    ...spendHeldCredits(state, context),
    game: state.game && { ...state.game, failedPicks: 0 },
  };
  return show(begun, screen, context, request.kind === 'demo' ? DEMO_SECONDS : null);
}

/** Wherever stages are not counted. */
export function mayRetry({ game, singlePlay, screen }: CabinetState, nowUs: number): boolean {
  if (singlePlay || !game || game.course || isOfLinkedSong(screen)) return false;
  return game.mode === 'home' || nowUs < (game.endsAtUs ?? -Infinity);
}

export function playGesture(
  state: CabinetState,
  screen: PlayScreen,
  gesture: Gesture,
  context: Context,
): CabinetState {
  if (isPressOf(gesture, 'vefx') && isStartHeld(gesture) && mayRetry(state, context.nowUs)) {
    context.run({ kind: 'end-play', onlyIfDecided: false });
    return { ...state, screen: { ...screen, isRetrying: true } };
  }
  if (isPressOf(gesture, 'back') || isChordHeld(gesture)) {
    context.run({ kind: 'end-play', onlyIfDecided: false });
  } else if (isPressOf(gesture, 'p1.start', 'p2.start', 'confirm')) {
    context.run({ kind: 'end-play', onlyIfDecided: true });
  }

  const player = playerBehind(state, gesture);
  if (!player) return state;
  if (gesture.kind === 'press' && isStart(gesture.input)) {
    return onStartTapped(state, screen, player, gesture.timeUs);
  }

  const changes = optionsChangedInPlay(player.options, gesture, holdsStart(state, player, gesture));
  if (!changes) return state;
  return withOptions({ ...state, screen: withTap(screen, player, null) }, player, changes);
}

/** A double tap turns SUDDEN+ on or off. */
function onStartTapped(
  state: CabinetState,
  screen: PlayScreen,
  player: Player,
  timeUs: number,
): CabinetState {
  const isSecond = timeUs - (screen.startTappedUs[player.side] ?? -Infinity) <= DOUBLE_TAP_US;
  const tapped = { ...state, screen: withTap(screen, player, isSecond ? null : timeUs) };
  return isSecond
    ? withOptions(tapped, player, { isSuddenOn: !player.options.isSuddenOn })
    : tapped;
}

function withTap(screen: PlayScreen, { side }: Player, timeUs: number | null): PlayScreen {
  const [left, right] = screen.startTappedUs;
  return { ...screen, startTappedUs: side === 0 ? [timeUs, right] : [left, timeUs] };
}
