// The link, as part of the model.
import { NO_LINK, type LinkView, type Presence, type Standing } from '../net/link/link-news.ts';
import { t, type UiText } from '../ui-text.ts';
import type { Model } from './model.ts';
import { nameOf } from './players/player.ts';
import { playersOf } from './seating.ts';
import type { Settings } from './settings/settings.ts';

export interface LinkState extends LinkView {
  /** Why the link's port cannot be used, if it cannot. */
  readonly problem: UiText | null;
  /** Of the last match. They reach the model only once our own play is over. */
  readonly standings: readonly Standing[];
  /** The song that was loaded last, so that it is not taken up twice. */
  readonly takenSeed: number | null;
}

export const NEW_LINK: LinkState = { ...NO_LINK, problem: null, standings: [], takenSeed: null };

export function isLinkOn({ isLinkOn: isOn, linkCode }: Settings): boolean {
  return isOn && linkCode !== null;
}

/** Whether the player has asked for link play. They may still be alone. */
export function isLinked({ game, settings }: Model): boolean {
  return isLinkOn(settings) && game?.isLinked === true && game.players.length === 1;
}

export function hasRivals(model: Model): boolean {
  return isLinked(model) && model.link.seats.length > 1;
}

export function presenceOf(model: Model, isAtSeat: boolean): Presence {
  const { game, settings } = model;
  const [player] = playersOf(model);
  return {
    name: player ? nameOf(player) : 'A cabinet',
    rules: settings.rules,
    wantsSeat: isAtSeat && isLinked(model) && !game?.isOver,
  };
}

export function turnLabel(link: LinkState): UiText {
  const { problem, mismatches, seats, picker, isMyTurn } = link;
  if (problem !== null) return problem;
  if (link.isFull) return t`All four seats are taken.`;
  if (seats.length < 2) return mismatches[0] ?? t`Waiting for another cabinet. You can play alone.`;

  const seat = picker === null ? undefined : seats[picker];
  if (!seat) return t`Waiting for the song that is on to end.`;
  if (!seat.isMine) return t`${seat.name} is picking.`;
  return isMyTurn ? t`Your turn to pick.` : t`Comparing the song lists.`;
}
