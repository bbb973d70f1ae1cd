import { START_INPUTS } from '../../devices/input/cabinet-input.ts';
import { isChordHeld, isPressOf, isStartHeld } from '../../devices/input/controls.ts';
import type { Gesture } from '../../devices/input/gestures.ts';
import { titleOnTicker } from '../../devices/lamps/ticker.ts';
import { framesLabel, latencyLabel } from '../../devices/sound/output-labels.ts';
import { optionsInForce } from '../../model/entrants.ts';
import { lapsOf, retryOf, takeOverOf } from '../../model/follow-ups.ts';
import { stageLabel } from '../../model/game.ts';
import type { Health, Machine } from '../../model/machine.ts';
import type { PlayerOptions } from '../../model/players/options.ts';
import type { Player } from '../../model/players/player.ts';
import { holdsStart, playerBehind, playersOf, withOptions } from '../../model/seating.ts';
import {
  mayRetry,
  type FinishedPlay,
  type Lap,
  type PlayRequest,
  type SongCard,
} from '../../model/song-play.ts';
import type { Side } from '../../rules/chart/lanes.ts';
import type { Fact } from '../../rules/labels/labels.ts';
import { ongoing } from '../../shell/effects.ts';
import type { Opener } from '../../shell/screen.ts';
import { t, type UiText } from '../../ui-text.ts';
import { optionsChangedInPlay } from './live-options.ts';
import { holdingByStart, steeringOfReplay } from './play-steering.ts';

const DOUBLE_TAP_US = 500_000;
/** A song that runs has news every second, so this is for the saving of its scores. */
const PATIENCE = { seconds: 30, message: t`The result has not come: the disk does not answer.` };

/** The notes come apart from this, as the play's orders and logs. */
export interface PlayView {
  readonly name: 'play';
  /** As they are now, since speed and covers can be changed in mid-song. */
  readonly players: readonly (Pick<Player, 'side' | 'options'> & { holdsStart: boolean })[];
  readonly stage: UiText | null;
  readonly laps: readonly Lap[];
  readonly showsDrift: boolean;
  /** For the performance overlay, if that is on. */
  readonly figures: readonly Fact[] | null;
}

export type PlayOutcome =
  | { readonly play: FinishedPlay; readonly next: PlayRequest | null; readonly isGivenUp: boolean }
  | { readonly failure: UiText };

function figuresOf({ audio }: Machine, health: Health | null): Fact[] {
  const output = audio?.state === 'playing' ? audio : null;
  return [
    [t`INPUT`, `${health?.reportsPerSecond ?? 0} Hz`],
    [t`BUFFER`, output ? framesLabel(output.bufferFrames) : '-'],
    [t`OUTPUT`, output ? latencyLabel(output.latencyUs) : '-'],
    [t`UNDERRUNS`, String(health?.underruns ?? 0)],
  ];
}

/** Plays the song that was loaded last. */
export function playScreen(request: PlayRequest, { info }: SongCard): Opener<PlayOutcome> {
  return (host) => {
    const { driftOverlay: showsDrift, performanceOverlay } = host.model.settings;
    const shared = {
      song: 'playing',
      seat: request.kind === 'link' ? 'busy' : undefined,
      ticker: titleOnTicker(info),
    } as const;
    /** When each side last tapped START and nothing else. */
    const startTappedUs = new Map<Side, number>();
    const { game, settings } = host.model;
    const stage = game && stageLabel(game, settings);
    const isOwnPlay = request.kind === 'chart' && !request.autoplay;
    const steer =
      request.kind === 'replay' ? steeringOfReplay(host) : isOwnPlay ? holdingByStart(host) : null;
    /** What the player has asked for, in place of the result. */
    let nextOf: ((play: FinishedPlay) => PlayRequest | null) | null = null;
    let isGivenUp = false;
    let latest: Gesture | null = null;
    let health: Health | null = null;

    function endPlay(onlyIfDecided: boolean): void {
      isGivenUp ||= !onlyIfDecided;
      host.run('endPlay', { onlyIfDecided });
    }

    function changesBy(gesture: Gesture, player: Player): Partial<PlayerOptions> | null {
      if (!isPressOf(gesture, ...START_INPUTS)) {
        return optionsChangedInPlay(
          player.options,
          gesture,
          holdsStart(host.model, player, gesture),
        );
      }
      const isDoubleTap =
        gesture.timeUs - (startTappedUs.get(player.side) ?? -Infinity) <= DOUBLE_TAP_US;
      startTappedUs.set(player.side, gesture.timeUs);
      return isDoubleTap ? { isSuddenOn: !player.options.isSuddenOn } : null;
    }

    host.ask('playSong', request, {
      patience: PATIENCE,
      onAnswer: (play) => host.close({ play, next: nextOf?.(play) ?? null, isGivenUp }),
      onFailure: (failure) => host.close({ failure }),
    });
    return {
      // A song ends by itself, and its effect has a deadline.
      timeLimit: () => ({ seconds: null, onTimeUp: () => endPlay(false) }),
      view: (): PlayView => ({
        name: 'play',
        players: playersOf(host.model).map((player) => ({
          side: player.side,
          options: optionsInForce(host.model, player),
          holdsStart: latest !== null && holdsStart(host.model, player, latest),
        })),
        stage,
        laps: lapsOf(request),
        showsDrift,
        figures: performanceOverlay ? figuresOf(host.model.machine, health) : null,
      }),
      hints: () => [],
      sharedTraits: () => shared,
      ongoing: () =>
        performanceOverlay
          ? [ongoing('watchHealth', '', null, { onNews: (news) => (health = news) })]
          : [],
      onGesture(gesture): void {
        latest = gesture;
        if (steer?.(gesture)) return;
        if (isPressOf(gesture, 'vefx') && !isStartHeld(gesture) && request.kind === 'replay') {
          nextOf = (play) => play.scores.map((score) => takeOverOf(play, score))[0] ?? null;
          return endPlay(false);
        }
        if (
          isPressOf(gesture, 'vefx') &&
          isStartHeld(gesture) &&
          mayRetry(host.model, request, host.nowUs)
        ) {
          nextOf = (play) => retryOf(request, play);
          return endPlay(false);
        }
        if (isPressOf(gesture, 'back') || isChordHeld(gesture)) endPlay(false);
        else if (isPressOf(gesture, ...START_INPUTS, 'confirm')) endPlay(true);

        const player = playerBehind(host.model, gesture);
        const changes = player && changesBy(gesture, player);
        if (!changes || game?.course?.course.constraints.speed) return;
        startTappedUs.delete(player.side);
        host.model = withOptions(host.model, player, changes);
      },
    };
  };
}
