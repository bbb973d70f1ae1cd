// The order in which a game goes through the screens.
import { courseOrderOf, nextChartOf, outcomeOf } from '../model/course.ts';
import { optionsInForce } from '../model/entrants.ts';
import { withLap } from '../model/follow-ups.ts';
import {
  afterLostStage,
  boardOf,
  menuSecondsOf,
  newGame,
  type CourseRun,
  type Game,
} from '../model/game.ts';
import { newWheel } from '../model/library/wheel-state.ts';
import { withGame, type Model } from '../model/model.ts';
import type { ModeChoice } from '../model/modes.ts';
import { playerAt, sideLabel, type Player } from '../model/players/player.ts';
import { pay } from '../model/purse.ts';
import { homeProfileOf, withPlayer } from '../model/seating.ts';
import {
  afterPlay,
  type FinishedPlay,
  type PlayRequest,
  type SongCard,
} from '../model/song-play.ts';
import { firstWheelOf } from '../model/wheel-query.ts';
import { attractScreen, type Arrival } from '../screens/attract/attract.ts';
import { courseResultScreen } from '../screens/course-result/course-result.ts';
import { entryScreen } from '../screens/entry/entry.ts';
import { gameOverScreen } from '../screens/game-over/game-over.ts';
import { loadingScreen } from '../screens/loading/loading.ts';
import { modeScreen } from '../screens/mode/mode.ts';
import { dueMonitorCheck, monitorCheckScreen } from '../screens/monitor-check/monitor-check.ts';
import { playScreen } from '../screens/play/play.ts';
import { resultScreen } from '../screens/result/result.ts';
import { selectScreen } from '../screens/select/select.ts';
import type { Shell } from '../shell/shell.ts';
import { NAME_FIELD, textEntry } from '../shell/text-entry.ts';
import { t, type UiText } from '../ui-text.ts';

/** Shows whatever the model says is due. Every screen that is done with ends here, and so does any interruption. */
export function showNext(shell: Shell): void {
  shell.model = withValidGame(shell.model);
  const { game, singlePlay } = shell.model;
  const check = dueMonitorCheck(shell.model);

  if (check) shell.show(monitorCheckScreen(check), () => showNext(shell));
  else if (singlePlay) loadSong(shell, singlePlay);
  else if (!game) shell.show(attractScreen, (arrival) => beginGame(shell, arrival));
  else if (game.course) goOnWithCourse(shell, game, game.course);
  else goOnWithGame(shell, game);
}

function showNextWith(shell: Shell, changes: Partial<Game>): void {
  shell.model = withGame(shell.model, changes);
  showNext(shell);
}

/** A game does not outlast the operator's switch between home, arcade and event, or its players' profiles. */
function withValidGame(model: Model): Model {
  const { game, settings, roster, singlePlay } = model;
  const board = singlePlay ? null : boardOf(settings);
  const areAllKnown = game?.players.every(
    ({ profileId }) => profileId === null || roster?.some(({ id }) => id === profileId),
  );
  if (game?.board === board && areAllKnown) return model;

  const home = newGame(null, playerAt(0, homeProfileOf(model)));
  return { ...model, game: board ? null : home, wheel: game ? newWheel() : model.wheel };
}

function beginGame(shell: Shell, { side, tap }: Arrival): void {
  shell.model = {
    ...pay(shell.model),
    game: newGame(boardOf(shell.model.settings), playerAt(side, null)),
  };
  shell.run('cue', 'confirm');
  shell.run('readStock', null);
  shell.show(entryScreen, () => showNext(shell));
  if (tap) shell.tell('onCard', tap);
}

function goOnWithGame(shell: Shell, game: Game): void {
  const isOver = game.isOver || (game.endsAtUs ?? Infinity) <= shell.nowUs;
  // At an event the name comes first, so that a score ranks even if its player walks away.
  const unnamed = game.players.find(
    ({ name, playIds }) => name === null && (isOver ? playIds.length > 0 : game.board === 'event'),
  );

  if (unnamed) return askForName(shell, unnamed);
  if (isOver) return endGame(shell);
  if (game.mode === null) return shell.show(modeScreen, (choice) => beginMode(shell, choice));
  shell.show(selectScreen(game), (request) =>
    request ? loadSong(shell, request) : showNext(shell),
  );
}

function askForName(shell: Shell, guest: Player): void {
  const { side } = guest;
  const field = { ...NAME_FIELD, side, flag: t`${sideLabel(side)}, for the ranking` };
  shell.show(textEntry(field, menuSecondsOf(shell.model)), (text) => {
    const [name, { playIds }] = [text.toUpperCase(), guest];
    if (name !== '' && playIds.length > 0) shell.run('signPlays', { playIds, name });
    shell.model = withPlayer(shell.model, { ...guest, name });
    showNext(shell);
  });
}

function beginMode(shell: Shell, choice: ModeChoice | null): void {
  if (!choice) return showNextWith(shell, { isOver: true });
  const endsAtUs =
    choice.mode === 'timed' ? shell.nowUs + shell.model.settings.timedMinutes * 60e6 : null;
  const model = withGame(shell.model, { ...choice, endsAtUs, isLinked: choice.mode === 'link' });
  shell.model = { ...model, wheel: firstWheelOf(model) };
  showNext(shell);
}

function endGame(shell: Shell): void {
  shell.model = withGame(shell.model, { isOver: true });
  shell.show(gameOverScreen, () => {
    shell.model = { ...shell.model, game: null, wheel: newWheel() };
    showNext(shell);
  });
}

function goOnWithCourse(shell: Shell, game: Game, run: CourseRun): void {
  const chart = nextChartOf(run);
  if (chart)
    return loadSong(shell, { kind: 'chart', path: chart.path, autoplay: false, side: run.side });

  const { course } = run;
  for (const player of game.players) {
    const { profileId } = player;
    if (profileId === null) continue;
    const { lamp, exScore, missCount } = outcomeOf(run, player.side);
    const order = courseOrderOf(course, optionsInForce(shell.model, player));
    const key = {
      profileId,
      hash: course.hash,
      terms: course.terms,
      ...course.scoreKind,
      order,
    };
    shell.run('keepCourse', { ...key, lamp, exScore, missCount });
  }
  shell.model = withGame(shell.model, { course: null, isOver: game.mode !== 'home' });
  shell.show(courseResultScreen(run), () => showNext(shell));
}

/** A song that does not load costs no stage. */
export function loadSong(shell: Shell, request: PlayRequest): void {
  shell.show(loadingScreen(request), (outcome) =>
    'failure' in outcome ? afterFailure(shell, outcome.failure) : playSong(shell, request, outcome),
  );
}

function playSong(
  shell: Shell,
  request: PlayRequest,
  song: SongCard,
  lastLap?: FinishedPlay,
): void {
  // Until now, not even a power cut could have cost the credits.
  for (const entry of shell.model.heldCredits) shell.run('book', entry);
  shell.model = withGame({ ...shell.model, heldCredits: [] }, { failedPicks: 0 });

  shell.show(playScreen(request, song), (outcome) => {
    if ('failure' in outcome) {
      const { game, settings } = shell.model;
      if (game) shell.model = withGame(shell.model, afterLostStage(game, settings));
      return afterFailure(shell, outcome.failure);
    }
    const { play, next, isGivenUp } = outcome;
    shell.model = afterPlay(shell.model, play);
    if (next) return playSong(shell, next, song);

    const lapped = withLap(request, play);
    const isWhole = lapped !== request;
    if (isWhole && !isGivenUp && lapped.kind === 'chart' && lapped.practice?.loops)
      return playSong(shell, lapped, song, play);
    // A lap that was cut short says little.
    shell.show(resultScreen(lapped, isWhole ? play : (lastLap ?? play)), (answer) => {
      if (!answer) leaveSong(shell);
      else if (answer.kind === 'replay' && answer !== request) loadSong(shell, answer);
      else playSong(shell, answer, song);
    });
  });
}

function afterFailure(shell: Shell, failure: UiText | null): void {
  if (failure !== null) shell.notices.add(failure, 'players');
  shell.model = withGame(shell.model, { course: null });
  leaveSong(shell, failure ?? t`Cancelled while loading`);
}

function leaveSong(shell: Shell, error?: UiText): void {
  if (!shell.model.singlePlay) return showNext(shell);
  shell.run('quit', { error });
  shell.show(gameOverScreen, () => leaveSong(shell, error));
}
