import { wrapIndex } from '../../cycle.ts';
import { START_INPUTS } from '../../devices/input/cabinet-input.ts';
import { isLeaving, keyNumberOf, scrollOf } from '../../devices/input/controls.ts';
import { mayTrain } from '../../model/entrants.ts';
import { lapsOf, passagePracticeOf, retryOf, sameOrderRetryOf } from '../../model/follow-ups.ts';
import { menuSecondsOf } from '../../model/game.ts';
import type { Model } from '../../model/model.ts';
import type { ScoreBoard } from '../../model/records/score-board.ts';
import {
  hasFailed,
  mayRetry,
  type FinishedPlay,
  type Lap,
  type PlayRequest,
} from '../../model/song-play.ts';
import type { Standing } from '../../net/link/link-news.ts';
import { GO_ON_HINT, hint, type Hint } from '../../shell/hints.ts';
import { ScoreBoards } from '../../shell/score-boards.ts';
import type { Opener } from '../../shell/screen.ts';
import { t, type UiText } from '../../ui-text.ts';

/** Fingers that are still playing must not dismiss the result. */
const GUARD_US = 1_000_000;
/** However quick the picker of a link is, the others may read their result for so long. */
const LINK_READING_US = 8_000_000;
const SINGLE_PLAY_SECONDS = 4;

const HINTS = {
  retry: hint({ button: 'VEFX' }, '{vefx}', t`Retry`),
  sameOrder: hint([2], '{p1.key2}', t`Same order`),
  practise: hint([4], '{p1.key4}', t`Practise`),
  passage: hint('turntable', t`Up / Down`, t`Passage`),
  replay: hint([6], '{p1.key6}', t`Replay`),
};

export interface ResultView extends FinishedPlay {
  readonly name: 'result';
  readonly flag: UiText | null;
  readonly standings: readonly Standing[];
  readonly laps: readonly Lap[];
  readonly boards: readonly ScoreBoard[];
  /** Which of the first player's passages would be practised. Null where none may be. */
  readonly passageIndex: number | null;
}

/** It answers with what is to be played next, or with null to leave the song. */
export function resultScreen(request: PlayRequest, play: FinishedPlay): Opener<PlayRequest | null> {
  return (host) => {
    const sinceUs = host.nowUs;
    const isLinked = request.kind === 'link';
    const [first] = play.scores;
    const mayStudy = mayTrain(host.model) && mayRetry(host.model, request, sinceUs);
    const passages = (mayStudy && first?.result.passages) || [];
    const flag = flagOf(request, host.model);
    const boards = new ScoreBoards();
    const subject = first && { sha256: first.setup.chart.sha256 };
    let passageIndex = 0;

    /** By the key that asks for each. */
    function offers(): { key: number | 'vefx'; hint: Hint; next: PlayRequest }[] {
      if (!first || !mayRetry(host.model, request, host.nowUs)) return [];
      const passage = passages[passageIndex];
      const isDrawn = play.scores.some(({ setup }) =>
        setup.options.arrangements.some((each) => each.endsWith('random')),
      );
      const replayPath = mayStudy && first.replayPath;
      return [
        { key: 'vefx' as const, hint: HINTS.retry, next: retryOf(request, play) },
        isDrawn &&
          request.kind === 'chart' && {
            key: 2,
            hint: HINTS.sameOrder,
            next: sameOrderRetryOf(request, play),
          },
        !!passage && {
          key: 4,
          hint: HINTS.practise,
          next: passagePracticeOf(play, first, passage),
        },
        !!replayPath && {
          key: 6,
          hint: HINTS.replay,
          next: { kind: 'replay' as const, path: replayPath },
        },
      ].filter((offer) => offer !== false);
    }

    host.cue(hasFailed(play) ? 'fail' : 'clear');
    return {
      timeLimit: () => ({
        seconds: host.model.singlePlay ? SINGLE_PLAY_SECONDS : menuSecondsOf(host.model),
        isShown: true,
        onTimeUp: () => host.close(null),
      }),
      view: (): ResultView => ({
        ...play,
        name: 'result',
        flag,
        standings: isLinked ? host.model.link.standings : [],
        laps: lapsOf(request),
        boards: boards.of(host.model, subject),
        passageIndex: passages.length > 0 ? passageIndex : null,
      }),
      hints: () => [
        GO_ON_HINT,
        ...offers().map((offer) => offer.hint),
        ...(passages.length > 1 ? [HINTS.passage] : []),
      ],
      ongoing: () => boards.ongoing(host.model, subject),
      traits: () => ({ allowsOperator: true, lights: { prompts: START_INPUTS } }),
      sharedTraits: () => ({
        song: 'played',
        seat: !isLinked ? undefined : host.nowUs < sinceUs + LINK_READING_US ? 'busy' : 'free',
        ticker: hasFailed(play) ? 'FAILED' : 'CLEAR',
      }),
      onGesture(gesture) {
        if (host.nowUs < sinceUs + GUARD_US && gesture.input !== 'vefx') return;
        const asked = gesture.kind === 'press' && (keyNumberOf(gesture) ?? gesture.input);
        const offer = offers().find(({ key }) => key === asked);
        if (offer) {
          host.cue('confirm');
          host.close(offer.next);
        } else if (isLeaving(gesture)) {
          host.cue('back');
          host.close(null);
        } else if (scrollOf(gesture) !== 0 && passages.length > 1) {
          host.cue('move');
          passageIndex = wrapIndex(passageIndex, scrollOf(gesture), passages.length);
        }
      },
    };
  };
}

function flagOf(request: PlayRequest, { game }: Model): UiText | null {
  if (request.kind === 'replay') return t`Replay`;
  if (game?.course)
    return t`Stage ${game.course.stages.length} of ${game.course.course.stages.length}`;
  return request.kind === 'chart' && request.autoplay ? t`Autoplay` : null;
}
