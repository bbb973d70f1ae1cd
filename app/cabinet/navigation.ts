import { showTitle } from '../arcade/attract-flow.ts';
import { nextChartOf, outcomeOf } from '../model/course.ts';
import { boardOf, newGame, type CourseRun, type Game } from '../model/game.ts';
import { modesOf } from '../model/modes.ts';
import type { OperatorScreen } from '../operator/operator-screen.ts';
import { playerAt } from '../model/players/player.ts';
import { homeProfileOf } from '../model/seating.ts';
import { SELECT_SCREEN } from '../select/wheel-state.ts';
import { monitorCheckPlan } from '../rules/timing/monitor-check.ts';
import type { Context } from './events.ts';
import { withNotice } from './notices.ts';
import type { LoadingScreen, PlayRequest } from './screens.ts';
import type { CabinetState } from './state.ts';
import { askForText } from './text-entry.ts';
import { menuSecondsOf, selectSecondsOf, show } from './timer.ts';

const GAME_OVER_SECONDS = 4;

/** Goes to whatever screen is due next. Every screen that is done with ends here. */
export function resume(before: CabinetState, context: Context): CabinetState {
  const lock = before.lock.isOpen ? { ...before.lock, isOpen: false } : before.lock;
  const state = { ...before, lock, game: gameToResume(before) };

  const plan = monitorCheckPlan(state.settings);
  if (plan && plan.conditions !== state.reading?.conditions) {
    return checkMonitor(state, context, null);
  }
  if (state.singlePlay) return load(state, context, state.singlePlay);
  return state.game ? resumeGame(state, state.game, context) : showTitle(state, context);
}

export function endGame(state: CabinetState, context: Context): CabinetState {
  return resume({ ...state, game: state.game && { ...state.game, isOver: true } }, context);
}

/** A game does not outlast the operator's switch between home, arcade and event. */
function gameToResume(state: CabinetState): Game | null {
  const { game, settings, roster, singlePlay } = state;
  const board = singlePlay ? null : boardOf(settings);
  const areAllKnown = game?.players.every(
    ({ profileId }) => profileId === null || roster?.some(({ id }) => id === profileId),
  );
  if (game?.board === board && areAllKnown) return game;
  return board ? null : newGame(null, playerAt(0, homeProfileOf(state)));
}

function resumeGame(state: CabinetState, game: Game, context: Context): CabinetState {
  if (game.course) return resumeCourse(state, game, game.course, context);

  const secondsLeft = game.endsAtUs === null ? null : (game.endsAtUs - context.nowUs) / 1e6;
  const isOver = game.isOver || (secondsLeft !== null && secondsLeft <= 0);

  // At an event the name comes first, so that a score ranks even if its player walks away.
  const unnamed = game.players.find(
    ({ name, playIds }) => name === null && (isOver ? playIds.length > 0 : game.board === 'event'),
  );
  if (unnamed) return askForText(state, { kind: 'guest-name', side: unnamed.side }, context);

  if (isOver) {
    const ended = { ...state, game: { ...game, isOver } };
    return show(ended, { name: 'game-over' }, context, GAME_OVER_SECONDS);
  }
  if (game.mode !== null) {
    return show(state, SELECT_SCREEN, context, secondsLeft ?? selectSecondsOf(state));
  }
  if (modesOf(state).length === 0) {
    return endGame(withNotice(state, 'This cabinet has no song for this game.', context), context);
  }
  const modeScreen = { name: 'mode', mode: 'standard', isDouble: false } as const;
  return show(state, modeScreen, context, menuSecondsOf(state));
}

function resumeCourse(
  state: CabinetState,
  game: Game,
  run: CourseRun,
  context: Context,
): CabinetState {
  const next = nextChartOf(run);
  if (next) {
    return load(state, context, {
      kind: 'chart',
      path: next.path,
      autoplay: false,
      side: run.side,
    });
  }

  for (const { side, profileId } of game.players) {
    if (profileId === null) continue;
    const { isPassed, exScore } = outcomeOf(run, side);
    context.run({ kind: 'keep-course', profileId, hash: run.course.hash, isPassed, exScore });
  }
  const ended = { ...state, game: { ...game, course: null, isOver: game.mode !== 'home' } };
  return show(ended, { name: 'course-result', run }, context, menuSecondsOf(state));
}

export function checkMonitor(
  state: CabinetState,
  context: Context,
  returnTo: OperatorScreen | null,
): CabinetState {
  const plan = monitorCheckPlan(state.settings);
  if (!plan) return state;
  const startedUs = context.nowUs;
  return { ...state, screen: { name: 'monitor-check', plan, startedUs, outcome: null, returnTo } };
}

/** A retry brings its info and cover along, since a song that is in hand tells nothing new. */
export function load(
  state: CabinetState,
  context: Context,
  request: PlayRequest,
  { info, coverUrl }: Pick<LoadingScreen, 'info' | 'coverUrl'> = { info: null, coverUrl: null },
): CabinetState {
  context.run({ kind: 'load', request });
  const movedAtUs = context.nowUs;
  return show(state, { name: 'loading', request, info, coverUrl, progress: 0, movedAtUs }, context);
}

/** After a play, or one that never began. */
export function leavePlay(state: CabinetState, context: Context, error?: string): CabinetState {
  if (!state.singlePlay) return resume(state, context);
  context.run({ kind: 'quit', error });
  return state;
}
