// The link, as part of the cabinet's state.
import type { Screen } from '../cabinet/screens.ts';
import type { CabinetState } from '../cabinet/state.ts';
import { nameOf } from './players/player.ts';
import type { Settings } from './settings/settings.ts';
import { NO_LINK, type LinkView, type Presence, type Standing } from '../net/link/link-news.ts';

export interface LinkState extends LinkView {
  /** Why the link's port cannot be used, if it cannot. */
  readonly problem: string | null;
  /** Of the last match. They reach the state only once our own play is over. */
  readonly standings: readonly Standing[];
  /** The song that was loaded last, so that it is not taken up twice. */
  readonly takenSeed: number | null;
}

export const NEW_LINK: LinkState = { ...NO_LINK, problem: null, standings: [], takenSeed: null };

export function isLinkOn({ isLinkOn: isOn, linkCode }: Settings): boolean {
  return isOn && linkCode !== null;
}

/** Whether the player has asked for link play. They may still be alone. */
export function isLinked({ game, settings }: CabinetState): boolean {
  return isLinkOn(settings) && game?.isLinked === true && game.players.length === 1;
}

export function hasRivals(state: CabinetState): boolean {
  return isLinked(state) && state.link.seats.length > 1;
}

export function isOfLinkedSong(screen: Screen): boolean {
  return 'request' in screen && screen.request.kind === 'link';
}

/** A seat is given up for a song played alone, and for the operator menu. */
export function presenceOf(state: CabinetState): Presence {
  const { screen, game, settings } = state;
  const isAtWheel = screen.name === 'select' && !screen.picking;
  const isSearching = screen.name === 'text' && screen.purpose.kind === 'search';
  const [player] = game?.players ?? [];
  return {
    name: player ? nameOf(player) : 'A cabinet',
    rules: settings.rules,
    wantsSeat:
      isLinked(state) && !game?.isOver && (isAtWheel || isSearching || isOfLinkedSong(screen)),
  };
}

export function turnLabel(link: LinkState): string {
  const { problem, mismatches, seats, picker, isMyTurn } = link;
  if (problem !== null) return problem;
  if (link.isFull) return 'All four seats are taken.';
  if (seats.length < 2) return mismatches[0] ?? 'Waiting for another cabinet. You can play alone.';

  const seat = picker === null ? undefined : seats[picker];
  if (!seat) return 'Waiting for the song that is on to end.';
  if (!seat.isMine) return `${seat.name} is picking.`;
  return isMyTurn ? 'Your turn to pick.' : 'Comparing the song lists.';
}
