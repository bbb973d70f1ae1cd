import type { Context } from '../cabinet/events.ts';
import { withNotice } from '../cabinet/notices.ts';
import type { CabinetState } from '../cabinet/state.ts';
import type { LedgerEntry, Purse } from './records/books.ts';
import { MINUTES_PER_DAY, type Settings } from './settings/settings.ts';

export const COIN: LedgerEntry = { kind: 'coin', coins: 1, serviceCredits: 0 };
export const SERVICE_CREDIT: LedgerEntry = { kind: 'service', coins: 0, serviceCredits: 1 };

export function withEntry(state: CabinetState, entry: Purse): CabinetState {
  const { coins, serviceCredits } = state.purse;
  return {
    ...state,
    purse: { coins: coins + entry.coins, serviceCredits: serviceCredits + entry.serviceCredits },
  };
}

function creditsOf({ purse, settings }: CabinetState): number {
  return purse.serviceCredits + Math.floor(purse.coins / settings.coinsPerCredit);
}

export function canPay(state: CabinetState): boolean {
  return state.settings.coinMode !== 'pay' || creditsOf(state) > 0;
}

/** Holds one credit, which `canPay` has said is there. Service credits go before coins. */
export function pay(state: CabinetState): CabinetState {
  const { coinMode, coinsPerCredit } = state.settings;
  const free: LedgerEntry = { kind: 'credit', coins: 0, serviceCredits: 0 };
  const price =
    state.purse.serviceCredits > 0 ? { serviceCredits: -1 } : { coins: -coinsPerCredit };
  const entry = coinMode === 'pay' ? { ...free, ...price } : free;

  return { ...withEntry(state, entry), heldCredits: [...state.heldCredits, entry] };
}

/** A song has begun. Until now not even a power cut could have cost the credits. */
export function spendHeldCredits(state: CabinetState, context: Context): CabinetState {
  for (const entry of state.heldCredits) context.run({ kind: 'book', entry });
  return state.heldCredits.length > 0 ? { ...state, heldCredits: [] } : state;
}

/** However a game ends before its first song, its credits go back. */
export function withUnplayedCreditsBack(state: CabinetState, context: Context): CabinetState {
  const { game, heldCredits } = state;
  if (heldCredits.length === 0 || (game?.board && !game.isOver)) return state;

  const refunded = heldCredits.reduce<CabinetState>(
    (each, { coins, serviceCredits }) =>
      withEntry(each, { coins: -coins, serviceCredits: -serviceCredits }),
    { ...state, heldCredits: [] },
  );
  if (state.settings.coinMode !== 'pay') return refunded;
  return withNotice(refunded, 'No song was played, so the credit is given back.', context);
}

/** As the foot of a cabinet's screen has it: `CREDITS 1 (1/2)`. */
export function purseLabel(state: CabinetState): string {
  const { coinMode, coinsPerCredit } = state.settings;
  if (coinMode !== 'pay') return 'FREE PLAY';
  const spareCoins = state.purse.coins % coinsPerCredit;
  return `CREDITS ${creditsOf(state)}${spareCoins > 0 ? ` (${spareCoins}/${coinsPerCredit})` : ''}`;
}

/** From closing until opening time no game begins. One that has begun is played out. */
export function isClosed({ closingMinute, openingMinute }: Settings, minuteOfDay: number): boolean {
  if (closingMinute === null) return false;
  const sinceClosing = (minute: number): number =>
    (minute - closingMinute + MINUTES_PER_DAY) % MINUTES_PER_DAY;
  return sinceClosing(minuteOfDay) < sinceClosing(openingMinute);
}
