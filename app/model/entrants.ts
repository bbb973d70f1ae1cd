import type { PlaySide } from '../rules/play/play-setup.ts';
import { combosOf, gaugeLevelsOf, optionsFixedBy } from './course.ts';
import type { Course } from './library/wheel.ts';
import { isLinked } from './link.ts';
import type { Model } from './model.ts';
import { withoutHandOrder, type PlayerOptions } from './players/options.ts';
import { playerAt, type Player } from './players/player.ts';
import type { Settings } from './settings/settings.ts';
import type { PlayRequest } from './song-play.ts';

/** A player as they go into one song. */
export interface Entrant extends Player {
  readonly playSide: PlaySide;
  readonly sharesCabinet: boolean;
  /** Null outside a course. */
  readonly course:
    | (Pick<Course, 'table' | 'constraints' | 'scoreKind'> & {
        readonly levels: readonly number[];
        readonly combo: number;
      })
    | null;
}

const NO_TRAINING = {
  longNoteMode: 'ln',
  ratePercent: 100,
  isConstantSpeed: false,
  removesLongNotes: false,
  removesMines: false,
  windowPercent: 100,
} as const;

/** At home and not linked, where no ranking is played for. */
export function mayTrain(model: Model): boolean {
  return model.game?.mode === 'home' && !isLinked(model);
}

/** What an event fixes for everyone. */
export function fixedOptionsOf(settings: Settings): Partial<PlayerOptions> {
  if (!settings.isEventOn) return {};
  const fixed = { gauge: settings.eventGauge, gaugeShift: 'off', autoScratch: false } as const;
  if (settings.eventAllowsRandom) return fixed;
  return { ...fixed, arrangement: 'off', secondArrangement: 'off', flip: false };
}

/** A player's options, as far as the game in hand allows them. */
export function optionsInForce(model: Model, { options }: Player): PlayerOptions {
  const { game, settings } = model;
  if (game?.course) {
    const allowed = { ...options, ...NO_TRAINING, ...(game.board && withoutHandOrder(options)) };
    return { ...allowed, ...optionsFixedBy(game.course.course, options) };
  }
  if (!mayTrain(model))
    return {
      ...options,
      ...NO_TRAINING,
      ...withoutHandOrder(options),
      ...(game?.board && fixedOptionsOf(settings)),
    };

  // Two players hear one song.
  const { ratePercent, keepsPitch } = game?.players[0]?.options ?? options;
  return { ...options, ratePercent, keepsPitch };
}

/** Who plays a song. With nobody at the cabinet it is the demo's own player. */
export function entrantsOf(model: Model, request: PlayRequest): Entrant[] {
  const { game } = model;
  const players = game?.players ?? [playerAt(0, null)];
  const run = game?.course;

  return players.flatMap((player): Entrant[] => {
    const levels = run && gaugeLevelsOf(run, player.side);
    if (run && !levels) return [];
    const course = run && levels ? { ...run.course, levels, ...combosOf(run, player.side) } : null;

    const options = {
      ...optionsInForce(model, player),
      ...(request.kind === 'chart' && request.options),
    };
    const sharesCabinet = players.length > 1;

    const standsAt = player.side === 0 ? 'left' : 'right';
    const usualSide = game?.mode === 'home' && request.kind === 'chart' ? request.side : standsAt;
    const chosenSide = options.side === 'auto' ? usualSide : options.side;
    const playSide = sharesCabinet ? standsAt : chosenSide;
    return [{ ...player, options, playSide, sharesCabinet, course }];
  });
}
