// What mode select offers: only what this game's players can play.
import type { ModeScreen } from '../cabinet/screens.ts';
import type { CabinetState } from '../cabinet/state.ts';
import type { Stock } from './library/status.ts';
import { isLinkOn } from './link.ts';
import { GAME_MODES, type GameMode } from './game.ts';

/** Until the library has answered. */
const USUAL_STOCK: Stock = { songs: { 1: true, 2: false }, courses: { 1: false, 2: false } };

/** How many sides a chart of that mode may have: one, two, either or neither. */
export function sidesOffered({ settings, game, library }: CabinetState, mode: GameMode): (1 | 2)[] {
  const isAlone = game?.players.length === 1;
  if (mode === 'link' && !(isAlone && isLinkOn(settings))) return [];
  // An event is about its song list, which a course would step outside of.
  if (mode === 'course' && settings.isEventOn) return [];

  const stock = (library.stock ?? USUAL_STOCK)[mode === 'course' ? 'courses' : 'songs'];
  const sides = isAlone && mode !== 'link' ? ([1, 2] as const) : ([1] as const);
  return sides.filter((count) => stock[count]);
}

export function modesOf(state: CabinetState): GameMode[] {
  return GAME_MODES.filter((mode) => sidesOffered(state, mode).length > 0);
}

/** The nearest to the screen's choice that is offered. The library may have changed under it. */
export function offeredChoice(state: CabinetState, screen: ModeScreen): ModeScreen {
  const modes = modesOf(state);
  const mode = modes.includes(screen.mode) ? screen.mode : (modes[0] ?? screen.mode);
  const sides = sidesOffered(state, mode);
  return { ...screen, mode, isDouble: sides.length === 2 ? screen.isDouble : sides[0] === 2 };
}
