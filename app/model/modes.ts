// What mode select offers: only what this game's players can play.
import { GAME_MODES, type GameMode } from './game.ts';
import type { Stock } from './library/status.ts';
import { isLinkOn } from './link.ts';
import type { Model } from './model.ts';

/** Until the library has answered. */
const USUAL_STOCK: Stock = { songs: { 1: true, 2: false }, courses: { 1: false, 2: false } };

/** How many sides a chart of that mode may have: one, two, either or neither. */
export function sidesOffered({ settings, game, library }: Model, mode: GameMode): (1 | 2)[] {
  const isAlone = game?.players.length === 1;
  if (mode === 'link' && !(isAlone && isLinkOn(settings))) return [];
  // An event is about its song list, which a course would step outside of.
  if (mode === 'course' && settings.isEventOn) return [];

  const stock = (library.stock ?? USUAL_STOCK)[mode === 'course' ? 'courses' : 'songs'];
  const sides = isAlone && mode !== 'link' ? ([1, 2] as const) : ([1] as const);
  return sides.filter((count) => stock[count]);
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
