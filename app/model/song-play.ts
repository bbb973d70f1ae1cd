// One song that is played: what is asked for, and what comes of it.
import type { LinkSong } from '../net/link/messages.ts';
import type { Stretch } from '../rules/play/play-setup.ts';
import type { ChartInfo } from '../rules/chart/chart.ts';
import type { Side } from '../rules/chart/lanes.ts';
import type { ArrangedChart } from '../rules/play/arrangement.ts';
import type { Best } from '../rules/play/best.ts';
import type { PlaySetup, PlaySide } from '../rules/play/play-setup.ts';
import type { PlayResult } from '../rules/play/result.ts';
import { afterStage } from './game.ts';
import type { Model } from './model.ts';
import { offsetAfterMs, type PlayerOptions } from './players/options.ts';
import { playerOn, withOptions, withPlayer } from './seating.ts';

export interface Practice {
  readonly stretch: Stretch;
  readonly loops: boolean;
  /** After each lap with no miss. */
  readonly raisesRate: boolean;
  /** Those so far. */
  readonly laps: readonly Lap[];
}

export type Lap = Pick<PlayResult, 'exScore' | 'noteCount' | 'missCount'> & {
  readonly ratePercent: number;
};

export interface ChartRequest {
  readonly kind: 'chart';
  readonly path: string;
  readonly autoplay: boolean;
  /** The side whose key started it, for when the player's options leave that open. */
  readonly side: PlaySide;
  readonly practice?: Practice;
  /** These two give a lane order again. The options stand in for the players' own. */
  readonly seed?: number | undefined;
  readonly options?: Partial<PlayerOptions>;
  /** An entry that stands in for the player's choice. */
  readonly skin?: string | undefined;
}

export type PlayRequest =
  | ChartRequest
  | { readonly kind: 'link'; readonly song: LinkSong }
  | { readonly kind: 'replay'; readonly path: string }
  | { readonly kind: 'demo' };

export interface PlayerScore {
  readonly side: Side;
  readonly name: string | null;
  readonly setup: PlaySetup;
  readonly result: PlayResult;
  readonly keyOrders: ArrangedChart['keyOrders'];
  readonly bestBefore: Best | null;
  readonly replayPath: string | null;
  /** Null for what is not kept: autoplay, practice and replays. */
  readonly playId: string | null;
}

export interface SongCard {
  readonly info: ChartInfo;
  readonly coverUrl: string | null;
}

export interface FinishedPlay extends SongCard {
  readonly path: string;
  readonly scores: readonly PlayerScore[];
  /** The song time that it had come to. */
  readonly endedAtUs: number;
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
