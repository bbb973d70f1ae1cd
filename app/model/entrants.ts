import type { PlaySide } from '../rules/play/play-setup.ts';
import { gaugeLevelOf } from './course.ts';
import type { Model } from './model.ts';
import type { PlayerOptions } from './players/options.ts';
import { playerAt, type Player } from './players/player.ts';
import type { Settings } from './settings/settings.ts';
import type { PlayRequest } from './song-play.ts';

/** A player as they go into one song. */
export interface Entrant extends Player {
  readonly playSide: PlaySide;
  readonly sharesCabinet: boolean;
  /** Where their gauge stands in a course; null outside one. */
  readonly courseGauge: number | null;
}

/** What an event fixes for everyone. */
export function fixedOptionsOf(settings: Settings): Partial<PlayerOptions> {
  if (!settings.isEventOn) return {};
  const fixed = { gauge: settings.eventGauge, autoScratch: false };
  if (settings.eventAllowsRandom) return fixed;
  return { ...fixed, arrangement: 'off', secondArrangement: 'off', flip: false };
}

/** Who plays a song. With nobody at the cabinet it is the demo's own player. */
export function entrantsOf({ game, settings }: Model, request: PlayRequest): Entrant[] {
  const players = game?.players ?? [playerAt(0, null)];
  const course = game?.course;

  return players.flatMap((player): Entrant[] => {
    const courseGauge = course ? gaugeLevelOf(course, player.side) : null;
    if (course && courseGauge === null) return [];

    const fixed = course ? { autoScratch: false } : game?.board && fixedOptionsOf(settings);
    const options = { ...player.options, ...fixed };
    const sharesCabinet = players.length > 1;

    const standsAt = player.side === 0 ? 'left' : 'right';
    const usualSide = game?.mode === 'home' && request.kind === 'chart' ? request.side : standsAt;
    const chosenSide = options.side === 'auto' ? usualSide : options.side;
    const playSide = sharesCabinet ? standsAt : chosenSide;
    return [{ ...player, options, playSide, sharesCabinet, courseGauge }];
  });
}
