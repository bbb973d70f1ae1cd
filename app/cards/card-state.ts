// Card readers and cards, as part of the cabinet's state.
import type { CabinetState } from '../cabinet/state.ts';
import type { Side } from '../rules/chart/lanes.ts';
import type { PlayerProfile } from '../model/players/player.ts';
import { eraOf } from '../rules/timing/timing-choice.ts';

export interface ReaderStatus {
  readonly name: string;
  /** Before the operator's swap. */
  readonly side: Side;
  readonly problem: string | null;
}

export interface CardTap {
  readonly side: Side;
  readonly card: string;
}

export interface Cards {
  readonly readers: readonly ReaderStatus[];
  /** The ids of the profiles that have a card. */
  readonly holders: readonly string[];
  /** One that came while the other side was entering a PIN. */
  readonly queued: CardTap | null;
}

export const NO_CARDS: Cards = { readers: [], holders: [], queued: null };

export type CardAnswer =
  | { readonly kind: 'known' | 'new' }
  | { readonly kind: 'wrong-pin'; readonly triesLeft: number }
  | { readonly kind: 'locked'; readonly minutesLeft: number }
  | { readonly kind: 'refused'; readonly reason: string }
  | { readonly kind: 'accepted'; readonly profile: PlayerProfile };

/** How the readers behave in this era; null if it has no cards, or no reader works. */
export function readerKindOf({ settings, cards }: CabinetState): 'slotted' | 'wave pass' | null {
  if (!cards.readers.some(({ problem }) => problem === null)) return null;
  const { cardReader = 'wave pass' } = eraOf(settings) ?? {};
  return cardReader === 'magnetic' ? 'slotted' : cardReader;
}

export function sideOfReader({ settings }: CabinetState, { side }: { side: Side }): Side {
  if (!settings.swapCardReaders) return side;
  return side === 0 ? 1 : 0;
}

/** What a player is asked to do with a card; null where there are none. */
export function cardPromptOf(state: CabinetState): string | null {
  const kind = readerKindOf(state);
  return kind && (kind === 'slotted' ? 'Insert your card' : 'Tap your card');
}
