// What mode select offers: only what this game's players can play.
import { playersAmong } from '../devices/mapping/controller-status.ts';
import { sidesOf } from '../devices/mapping/edit-layout.ts';
import { devicesOf } from './devices.ts';
import { GAME_MODES, type GameMode } from './game.ts';
import type { Stock } from './library/status.ts';
import { isLinkOn } from './link.ts';
import type { Model } from './model.ts';

/** Until the library has answered. */
const USUAL_STOCK: Stock = { songs: { 1: true, 2: false }, courses: { 1: false, 2: false } };

/** How many sides a chart of that mode may have: one, two, either or neither. */
export function sidesOffered(model: Model, mode: GameMode): (1 | 2)[] {
  const { settings, game, library } = model;
  if (settings[`${mode}Credits`] === 0) return [];
  if (mode === 'timed' && settings.isEventOn && !settings.eventOffersTimed) return [];
  const isAlone = game?.players.length === 1;
  if (mode === 'link' && !(isAlone && isLinkOn(settings))) return [];
  // An event is about its song list, which a course would step outside of.
  if (mode === 'course' && settings.isEventOn) return [];

  const stock = (library.stock ?? USUAL_STOCK)[mode === 'course' ? 'courses' : 'songs'];
  const sides =
    isAlone && mode !== 'link' && hasTwoSides(model) ? ([1, 2] as const) : ([1] as const);
  return sides.filter((count) => stock[count]);
}

/** A keyboard counts only where it is all that there is. */
function hasTwoSides(model: Model): boolean {
  const controllers = playersAmong(model.machine.controllers).flatMap(({ sides }) => sides);
  const [keyboard] = devicesOf(model);
  return (
    new Set(controllers.length > 0 || !keyboard ? controllers : sidesOf(keyboard.layout)).size === 2
  );
}

/** Beyond the one credit with which each player has come in. */
export function extraCreditsOf({ settings, game }: Model, { mode, isDouble }: ModeChoice): number {
  if (settings.coinMode !== 'pay') return 0;
  const forDouble = isDouble ? settings.doublesCredits - 1 : 0;
  return (settings[`${mode}Credits`] - 1) * (game?.players.length ?? 1) + forDouble;
}

export function modesOf(model: Model): GameMode[] {
  return GAME_MODES.filter((mode) => sidesOffered(model, mode).length > 0);
}

export interface ModeChoice {
  readonly mode: GameMode;
  readonly isDouble: boolean;
}

/** The nearest to a wish that is offered. The library may have changed under it. */
export function offeredChoice(model: Model, wish: ModeChoice): ModeChoice {
  const modes = modesOf(model);
  const mode = modes.includes(wish.mode) ? wish.mode : (modes[0] ?? wish.mode);
  const sides = sidesOffered(model, mode);
  return { mode, isDouble: sides.length === 2 ? wish.isDouble : sides[0] === 2 };
}
