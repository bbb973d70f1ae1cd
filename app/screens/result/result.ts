import { START_INPUTS } from '../../devices/input/cabinet-input.ts';
import { isLeaving, isPressOf } from '../../devices/input/controls.ts';
import { menuSecondsOf } from '../../model/game.ts';
import { hasFailed, mayRetry, type FinishedPlay, type PlayRequest } from '../../model/song-play.ts';
import type { Standing } from '../../net/link/link-news.ts';
import { GO_ON_HINT, hint } from '../../shell/hints.ts';
import type { Opener } from '../../shell/screen.ts';

/** Fingers that are still playing must not dismiss the result. */
const GUARD_US = 1_000_000;
/** However quick the picker of a link is, the others may read their result for so long. */
const LINK_READING_US = 8_000_000;
const SINGLE_PLAY_SECONDS = 4;

const RETRY_HINT = hint({ button: 'VEFX' }, '{vefx}', 'Retry');

export interface ResultView extends FinishedPlay {
  readonly name: 'result';
  readonly isReplay: boolean;
  readonly standings: readonly Standing[];
}

export function resultScreen(request: PlayRequest, play: FinishedPlay): Opener<'retry' | 'leave'> {
  return (host) => {
    const sinceUs = host.nowUs;
    const isLinked = request.kind === 'link';
    const offersRetry = (): boolean => mayRetry(host.model, request, host.nowUs);

    host.cue(hasFailed(play) ? 'fail' : 'clear');
    return {
      timeLimit: () => ({
        seconds: host.model.singlePlay ? SINGLE_PLAY_SECONDS : menuSecondsOf(host.model),
        isShown: true,
        onTimeUp: () => host.close('leave'),
      }),
      view: (): ResultView => ({
        ...play,
        name: 'result',
        isReplay: request.kind === 'replay',
        standings: isLinked ? host.model.link.standings : [],
      }),
      hints: () => (offersRetry() ? [GO_ON_HINT, RETRY_HINT] : [GO_ON_HINT]),
      traits: () => ({ allowsOperator: true, lights: { prompts: START_INPUTS } }),
      sharedTraits: () => ({
        song: 'played',
        seat: !isLinked ? undefined : host.nowUs < sinceUs + LINK_READING_US ? 'busy' : 'free',
        ticker: hasFailed(play) ? 'FAILED' : 'CLEAR',
      }),
      onGesture(gesture) {
        if (isPressOf(gesture, 'vefx') && offersRetry()) {
          host.cue('confirm');
          host.close('retry');
        } else if (isLeaving(gesture) && host.nowUs >= sinceUs + GUARD_US) {
          host.cue('back');
          host.close('leave');
        }
      },
    };
  };
}
