import { isPressOf } from '../../devices/input/controls.ts';
import { titleOnTicker } from '../../devices/lamps/ticker.ts';
import { stageLabel } from '../../model/game.ts';
import type { PlayRequest, SongCard } from '../../model/song-play.ts';
import type { LoadNews } from '../../shell/effects.ts';
import { ALL_KEY_NAMES, ALL_KEYS, CANCEL_HINT, hint } from '../../shell/hints.ts';
import type { Opener } from '../../shell/screen.ts';
import { t, type UiText } from '../../ui-text.ts';

const STALL_SECONDS = 10;
const PATIENCE = {
  seconds: STALL_SECONDS,
  message: t`The song cannot be loaded: its drive has not answered for ${STALL_SECONDS} s.`,
};
/** However busy the load looks. The longest song allowed takes far less. */
const LONGEST_SECONDS = 300;

const HINTS = [
  hint('turntable', '{p1.turntable}', t`Scratch`),
  hint(ALL_KEYS, ALL_KEY_NAMES, t`Keys`),
  hint({ button: 'START + KEY' }, t`Up / Down`, t`Speed`),
  hint({ button: 'START + SCRATCH' }, t`Left / Right`, t`Cover`),
];

export interface LoadingView extends LoadNews {
  readonly name: 'loading';
  readonly heading: UiText | null;
}

/** A failure of null is the player's own wish. */
export type LoadOutcome = SongCard | { readonly failure: UiText | null };

export function loadingScreen(request: PlayRequest): Opener<LoadOutcome> {
  return (host) => {
    const { game, settings } = host.model;
    const heading =
      request.kind === 'link' ? t`Waiting for every cabinet` : game && stageLabel(game, settings);
    // In an arcade that would be a way round the timer, or out of a course.
    const mayCancel = game?.mode === 'home';
    const onFailure = (failure: UiText | null): void => host.close({ failure });
    let view: LoadingView = { name: 'loading', heading };

    host.ask('loadSong', request, {
      patience: PATIENCE,
      onNews: (news) => (view = { ...view, ...news }),
      onAnswer: (song) => host.close(song),
      onFailure,
    });
    return {
      timeLimit: () => ({
        seconds: LONGEST_SECONDS,
        onTimeUp: () => onFailure(t`The song takes too long to load.`),
      }),
      view: () => view,
      hints: () => (mayCancel ? [...HINTS, CANCEL_HINT] : HINTS),
      sharedTraits: () => ({
        song: 'loading',
        seat: request.kind === 'link' ? 'busy' : undefined,
        ticker: view.info && titleOnTicker(view.info),
      }),
      onGesture(gesture) {
        if (!mayCancel || !isPressOf(gesture, 'back', 'effect')) return;
        host.cue('back');
        onFailure(null);
      },
    };
  };
}
