// Card readers and cards, as part of the model.
import type { Side } from '../rules/chart/lanes.ts';
import { eraOf } from '../rules/timing/timing-choice.ts';
import { t, type UiText } from '../ui-text.ts';
import { withFacts, type Model } from './model.ts';
import type { PlayerProfile } from './players/player.ts';
import { playersOf } from './seating.ts';
import { isSpiceApiOn } from './settings/accessory-settings.ts';

export interface ReaderStatus {
  readonly name: UiText;
  /** Before the operator's swap. */
  readonly side: Side;
  readonly problem: UiText | null;
}

export interface CardTap {
  readonly side: Side;
  readonly card: string;
}

export interface Cards {
  readonly readers: readonly ReaderStatus[];
  /** The ids of the profiles that have a card. */
  readonly holders: readonly string[];
}

export type CardAnswer =
  | { readonly kind: 'known' | 'new' }
  | { readonly kind: 'wrong-pin'; readonly triesLeft: number }
  | { readonly kind: 'locked'; readonly minutesLeft: number }
  | { readonly kind: 'refused'; readonly reason: UiText }
  | { readonly kind: 'accepted'; readonly profile: PlayerProfile };

/** How the readers behave in this era; null if it has no cards, or no reader works. */
export function readerKindOf({ settings, cards }: Model): 'slotted' | 'wave pass' | null {
  if (!isSpiceApiOn(settings) && !cards.readers.some(({ problem }) => problem === null))
    return null;
  const { cardReader = 'wave pass' } = eraOf(settings) ?? {};
  return cardReader === 'magnetic' ? 'slotted' : cardReader;
}

export function sideOfReader({ settings }: Model, { side }: { side: Side }): Side {
  if (!settings.swapCardReaders) return side;
  return side === 0 ? 1 : 0;
}

/** A single reader serves both sides: first whoever is still a guest. */
export function sideOfTap(model: Model, tap: CardTap): Side {
  const players = model.cards.readers.length > 1 ? [] : playersOf(model);
  return (
    (players.find(({ profileId }) => profileId === null) ?? players[0])?.side ??
    sideOfReader(model, tap)
  );
}

export function withCardHolder(model: Model, profile: PlayerProfile): Model {
  const known = model.roster ?? [];
  const index = known.findIndex(({ id }) => id === profile.id);
  const roster = index < 0 ? [...known, profile] : known.with(index, profile);
  return withFacts({ ...model, roster }, 'cards', {
    holders: [...new Set([...model.cards.holders, profile.id])],
  });
}

/** What a player is asked to do with a card; null where there are none. */
export function cardPromptOf(model: Model): UiText | null {
  const kind = readerKindOf(model);
  return kind && (kind === 'slotted' ? t`Insert your card` : t`Tap your card`);
}
