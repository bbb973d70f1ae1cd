import { afterDemo } from '../arcade/attract-flow.ts';
import { afterStage } from '../model/game.ts';
import type { Gesture } from '../devices/input/gestures.ts';
import { offsetAfterMs } from '../model/players/options.ts';
import { playersOf, withOptions, withPlayer } from '../model/seating.ts';
import { isGoOn, isPressOf } from '../devices/input/controls.ts';
import type { Context } from './events.ts';
import { leavePlay, load } from './navigation.ts';
import { mayRetry, showPlay } from './play-flow.ts';
import type { FinishedPlay, PlayerScore, PlayScreen, ResultScreen } from './screens.ts';
import type { CabinetState } from './state.ts';
import { menuSecondsOf, show } from './timer.ts';

/** Fingers that are still playing must not dismiss the result. */
const RESULT_GUARD_US = 1_000_000;
const SINGLE_PLAY_RESULT_SECONDS = 4;

export function afterPlay(
  before: CabinetState,
  { request, isRetrying }: PlayScreen,
  play: FinishedPlay,
  context: Context,
): CabinetState {
  const scored = play.scores.reduce(withScore, before);
  if (!scored.game) return afterDemo(scored, context);
  const state = { ...scored, game: afterStage(scored.game, play, scored.settings) };

  const isLoop = request.kind === 'chart' && request.practice?.loops;
  if (isRetrying || (isLoop && play.scores.every(({ result }) => result.isDecided))) {
    // Its sounds and pictures are still there, so there is no loading to show.
    context.run({ kind: 'load', request });
    return showPlay(state, request, context);
  }

  const hasFailed = play.scores.every(({ result }) => result.lamp === 'failed');
  context.run({ kind: 'cue', cue: hasFailed ? 'fail' : 'clear' });
  const screen: ResultScreen = { ...play, name: 'result', request, sinceUs: context.nowUs };
  return show(
    state,
    screen,
    context,
    state.singlePlay ? SINGLE_PLAY_RESULT_SECONDS : menuSecondsOf(state),
  );
}

function withScore(state: CabinetState, { side, result, playId }: PlayerScore): CabinetState {
  const player = playersOf(state).find((each) => each.side === side);
  if (!player || playId === null) return state;

  // At home nobody signs, and a game has no end to stop the list from growing.
  const playIds = state.game?.board ? [...player.playIds, playId] : [];
  const scored = { ...player, playIds, exScore: player.exScore + result.exScore };
  const judgeOffsetMs = offsetAfterMs(player.options, result.accuracy);
  return judgeOffsetMs === player.options.judgeOffsetMs
    ? withPlayer(state, scored)
    : withOptions(state, scored, { judgeOffsetMs });
}

export function isLeaving(gesture: Gesture): boolean {
  return isGoOn(gesture) || isPressOf(gesture, 'back', 'p1.start', 'p2.start');
}

export function resultGesture(
  state: CabinetState,
  screen: ResultScreen,
  gesture: Gesture,
  context: Context,
): CabinetState {
  if (isPressOf(gesture, 'vefx') && mayRetry(state, context.nowUs)) {
    context.run({ kind: 'cue', cue: 'confirm' });
    return load(state, context, screen.request, screen);
  }
  if (!isLeaving(gesture) || context.nowUs < screen.sinceUs + RESULT_GUARD_US) return state;
  context.run({ kind: 'cue', cue: 'back' });
  return leavePlay(state, context);
}
