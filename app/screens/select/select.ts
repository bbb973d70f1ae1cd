import { START_INPUTS } from '../../devices/input/cabinet-input.ts';
import { isGoOn, playSideOf } from '../../devices/input/controls.ts';
import { selectSecondsOf, type Game } from '../../model/game.ts';
import type { ChartEntry } from '../../model/library/song.ts';
import type { Course } from '../../model/library/wheel.ts';
import { hasRivals, isLinked, turnLabel } from '../../model/link.ts';
import { withFacts, withGame, type Model } from '../../model/model.ts';
import type { BoardSubject } from '../../model/records/score-board.ts';
import { playersOf } from '../../model/seating.ts';
import type { PlayRequest } from '../../model/song-play.ts';
import { firstWheelOf, gameQueryOf } from '../../model/wheel-query.ts';
import { MODES } from '../../rules/chart/lanes.ts';
import type { PlaySide } from '../../rules/play/play-setup.ts';
import { ongoing, type Cancel, type Ongoing } from '../../shell/effects.ts';
import { hint, OPERATOR_HINT, type Hint } from '../../shell/hints.ts';
import { ScoreBoards } from '../../shell/score-boards.ts';
import type { Opener } from '../../shell/screen.ts';
import { t } from '../../ui-text.ts';
import { cardSignIn } from '../card/card.ts';
import { gameView } from './game-view.ts';
import { Panels } from './panels.ts';
import { browserView, wheelHints, type SelectView } from './select-view.ts';
import { WheelBrowser } from './wheel-browser.ts';

/** How long after the time is up the library may take to find a song, or rivals to pick or end one. */
const OVERTIME_SECONDS = { own: 10, rivalsPick: 180, rivalsSong: 1200 };
/** After so many, nobody is there to pick another, or the songs' drive has gone. */
const MOST_FAILED_PICKS = 3;

function hintsOf(browser: WheelBrowser, isAtHome: boolean): Hint[] {
  const menuKeys = browser.maySearch ? t`${'{effect}'}; Tab searches` : '{effect}';
  return [
    ...wheelHints(browser, t`Play`),
    hint({ button: 'START' }, '{p1.start}', t`Options`),
    hint({ button: 'EFFECT' }, menuKeys, t`Menu`),
    ...(isAtHome ? [OPERATOR_HINT] : []),
  ];
}

/** The players' song list. It answers with null once it has changed the game in some other way. */
export function selectScreen({ endsAtUs, mode }: Game): Opener<PlayRequest | null> {
  return (host) => {
    const browser = new WheelBrowser(host, host.model.wheel, (shelf) =>
      gameQueryOf(host.model, shelf),
    );
    const panels = new Panels(host, browser);
    const boards = new ScoreBoards();
    const isAtHome = mode === 'home';
    const seconds = endsAtUs === null ? selectSecondsOf(host.model) : (endsAtUs - host.nowUs) / 1e6;
    let lastSide: PlaySide = 'left';
    let turn = turnOf(host.model);
    /** Once the time is up. */
    let cancelGivingUp: Cancel | null = null;

    function leaveWith(changes: Partial<Game>): void {
      host.model = withGame(host.model, changes);
      host.close(null);
    }
    const giveUp = (): void => leaveWith({ isOver: true });
    const isRivalsTurn = (): boolean => hasRivals(host.model) && !host.model.link.isMyTurn;

    function choose(side: PlaySide): void {
      const chosen = browser.enter();
      host.model = { ...host.model, wheel: browser.wheel };
      if (!chosen) return;

      if ('stages' in chosen) {
        if (host.model.game?.autoplay) host.notify(t`Turn Autoplay off to play a course.`);
        else if (isWhole(chosen)) leaveWith({ course: { course: chosen, side, stages: [] } });
        else host.notify(t`The library lacks charts of ${chosen.name}.`);
      } else if (isRivalsTurn()) {
        host.notify(turnLabel(host.model.link));
      } else if (hasRivals(host.model)) {
        host.run('pickLinkedSong', { sha256: chosen.sha256 });
        host.model = withFacts(host.model, 'link', { isMyTurn: false });
      } else {
        host.close({
          kind: 'chart',
          path: chosen.path,
          autoplay: host.model.game?.autoplay ?? false,
          side,
        });
      }
    }

    /** It takes what is under the cursor, through any folders, or else the first song. */
    function chooseForPlayer(): void {
      const { row, page, wheel } = browser;
      const failedPicks = host.model.game?.failedPicks ?? 0;
      if (failedPicks >= MOST_FAILED_PICKS) return giveUp();
      if (isRivalsTurn() || (!row && page?.total !== 0)) return;

      if (!row || row.kind === 'missing' || (row.kind === 'course' && !isWhole(row))) {
        const first = firstWheelOf(host.model);
        return first.shelf.kind === wheel.shelf.kind && wheel.index === 0
          ? giveUp()
          : browser.goTo(first);
      }
      if (row.kind !== 'folder')
        host.model = withGame(host.model, { failedPicks: failedPicks + 1 });
      choose('left');
    }

    function onTimeUp(): void {
      if (mode === 'timed') return host.close(null);
      const rivals = host.model.link.picker === null ? 'rivalsSong' : 'rivalsPick';
      cancelGivingUp = host.after(OVERTIME_SECONDS[isRivalsTurn() ? rivals : 'own'], giveUp);
    }

    /** Each turn of a link has the whole of the timer. */
    function followTurn(): void {
      if (turn === turnOf(host.model)) return;
      turn = turnOf(host.model);
      if (!isLinked(host.model)) return;
      cancelGivingUp?.();
      cancelGivingUp = null;
      host.restartTimer();
    }

    return {
      timeLimit: () => ({ seconds, isShown: true, onTimeUp }),
      view: (): SelectView => ({
        ...browserView(browser, host.model.library),
        ...gameView(host.model),
        panels: panels.view(),
        boards: boards.of(host.model, boardSubjectOf(browser.chart)),
        practiceRange: (panels.isChoosingPractice && host.model.game?.practice) || null,
      }),
      hints: () => (panels.isOpen ? panels.hints() : hintsOf(browser, isAtHome)),
      traits: () => ({
        allowsOperator: true,
        isIdle: isAtHome,
        takesOneAnswer: !panels.showsOptions,
        lights: { prompts: START_INPUTS },
      }),
      sharedTraits: () => ({ ...browser.sharedTraits, seat: 'free' }),
      ongoing: () => [
        ...browser.ongoing(),
        ...boards.ongoing(host.model, boardSubjectOf(browser.chart)),
        ...rivalPacesOf(host.model, browser.chart),
      ],
      onCard: isAtHome ? cardSignIn(host) : undefined,
      onScroll: (rows) => !panels.isOpen && browser.scroll(rows),
      onUpdate() {
        followTurn();
        if (cancelGivingUp) chooseForPlayer();
        else if (browser.isDrawn && browser.chart) choose(lastSide);
        if (host.model.wheel !== browser.wheel)
          host.model = { ...host.model, wheel: browser.wheel };
        browser.refill();
      },
      onGesture(gesture) {
        if (gesture.kind === 'press') lastSide = playSideOf(gesture);
        if (panels.take(gesture)) return;
        if (isGoOn(gesture)) choose(playSideOf(gesture));
        else browser.onGesture(gesture);
      },
    };
  };
}

/** When the picker leaves, the next may move into the same seat. */
function turnOf({ link: { picker, seats } }: Model): string {
  return picker === null ? '' : `${picker} of ${seats.length}`;
}

function boardSubjectOf(chart: ChartEntry | undefined): BoardSubject | undefined {
  if (!chart) return undefined;
  const { sides, keysPerSide } = MODES[chart.info.mode];
  return { sha256: chart.sha256, keyCount: sides * keysPerSide };
}

function rivalPacesOf(model: Model, chart: ChartEntry | undefined): Ongoing[] {
  if (!chart || model.settings.serverUrl === null) return [];
  const { sha256 } = chart;
  return playersOf(model).flatMap(({ options: { pacemaker, rivalId } }) =>
    pacemaker === 'rival' && rivalId !== null
      ? ongoing('fetchRivalPace', `${rivalId} ${sha256}`, { rivalId, sha256 })
      : [],
  );
}

function isWhole({ stages }: Course): boolean {
  return stages.length > 0 && stages.every(({ chart }) => chart !== null);
}
