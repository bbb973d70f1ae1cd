// One song that is played: what is asked for, and what comes of it.
import type { LinkSong } from '../net/link/messages.ts';
import type { ChartInfo } from '../rules/chart/chart.ts';
import type { Side } from '../rules/chart/lanes.ts';
import type { Best } from '../rules/play/best.ts';
import type { PlaySetup, PlaySide } from '../rules/play/play-setup.ts';
import type { PlayResult } from '../rules/play/result.ts';
import { afterStage } from './game.ts';
import type { Model } from './model.ts';
import { offsetAfterMs } from './players/options.ts';
import { playerOn, withOptions, withPlayer } from './seating.ts';

export interface Practice {
  /** Counted from 1. */
  readonly firstMeasure: number;
  /** Null runs to the end. */
  readonly measureCount: number | null;
  readonly loops: boolean;
}

export type PlayRequest =
  | {
      readonly kind: 'chart';
      readonly path: string;
      readonly autoplay: boolean;
      /** The side whose key started it, for when the player's options leave that open. */
      readonly side: PlaySide;
      readonly practice?: Practice;
    }
  | { readonly kind: 'link'; readonly song: LinkSong }
  | { readonly kind: 'replay'; readonly path: string }
  | { readonly kind: 'demo' };

export interface PlayerScore {
  readonly side: Side;
  readonly name: string | null;
  readonly setup: PlaySetup;
  readonly result: PlayResult;
  readonly bestBefore: Best | null;
  /** Null for what is not kept: autoplay, practice and replays. */
  readonly playId: string | null;
}

export interface SongCard {
  readonly info: ChartInfo;
  readonly coverUrl: string | null;
}

export interface FinishedPlay extends SongCard {
  readonly scores: readonly PlayerScore[];
}

export function hasFailed({ scores }: FinishedPlay): boolean {
  return scores.every(({ result }) => result.lamp === 'failed');
}

/** Wherever stages are not counted. */
export function mayRetry(
  { game, singlePlay }: Model,
  request: PlayRequest,
  nowUs: number,
): boolean {
  if (singlePlay || !game || game.course || request.kind === 'link') return false;
  return game.mode === 'home' || nowUs < (game.endsAtUs ?? -Infinity);
}

export function afterPlay(before: Model, play: FinishedPlay): Model {
  const model = play.scores.reduce(withScore, before);
  return { ...model, game: model.game && afterStage(model.game, play, model.settings) };
}

function withScore(model: Model, { side, result, playId }: PlayerScore): Model {
  const player = playerOn(model, side);
  if (!player || playId === null) return model;

  // At home nobody signs, and a game has no end to stop the list from growing.
  const playIds = model.game?.board ? [...player.playIds, playId] : [];
  const scored = { ...player, playIds, exScore: player.exScore + result.exScore };
  const judgeOffsetMs = offsetAfterMs(player.options, result.accuracy);
  return judgeOffsetMs === player.options.judgeOffsetMs
    ? withPlayer(model, scored)
    : withOptions(model, scored, { judgeOffsetMs });
}
