import type { Model } from './model.ts';
import type { LedgerEntry, Purse } from './records/books.ts';
import { MINUTES_PER_DAY } from './settings/arcade-settings.ts';

export const COIN: LedgerEntry = { kind: 'coin', coins: 1, serviceCredits: 0 };
export const SERVICE_CREDIT: LedgerEntry = { kind: 'service', coins: 0, serviceCredits: 1 };

export function withEntry(model: Model, entry: Purse): Model {
  const { coins, serviceCredits } = model.purse;
  return {
    ...model,
    purse: { coins: coins + entry.coins, serviceCredits: serviceCredits + entry.serviceCredits },
  };
}

function creditsOf({ purse, settings }: Model): number {
  return purse.serviceCredits + Math.floor(purse.coins / settings.coinsPerCredit);
}

export function canPay(model: Model, credits = 1): boolean {
  return model.settings.coinMode !== 'pay' || creditsOf(model) >= credits;
}

/** Holds one credit, which `canPay` has said is there. Service credits go before coins. */
export function pay(model: Model): Model {
  const { coinMode, coinsPerCredit } = model.settings;
  const free: LedgerEntry = { kind: 'credit', coins: 0, serviceCredits: 0 };
  const price =
    model.purse.serviceCredits > 0 ? { serviceCredits: -1 } : { coins: -coinsPerCredit };
  const entry = coinMode === 'pay' ? { ...free, ...price } : free;

  return { ...withEntry(model, entry), heldCredits: [...model.heldCredits, entry] };
}

/** All but the first `keptCount`. */
export function withHeldCreditsBack(model: Model, keptCount = 0): Model {
  return model.heldCredits
    .slice(keptCount)
    .reduce<Model>(
      (each, { coins, serviceCredits }) =>
        withEntry(each, { coins: -coins, serviceCredits: -serviceCredits }),
      { ...model, heldCredits: model.heldCredits.slice(0, keptCount) },
    );
}

/** As the foot of a cabinet's screen has it: `CREDITS 1 (1/2)`. */
export function purseLabel(model: Model): string {
  const { coinMode, coinsPerCredit } = model.settings;
  if (coinMode !== 'pay') return 'FREE PLAY';
  const spareCoins = model.purse.coins % coinsPerCredit;
  return `CREDITS ${creditsOf(model)}${spareCoins > 0 ? ` (${spareCoins}/${coinsPerCredit})` : ''}`;
}

/** From closing until opening time no game begins. One that has begun is played out. */
export function isClosedNow({ settings, machine }: Model): boolean {
  const { closingMinute, openingMinute } = settings;
  if (closingMinute === null) return false;
  const sinceClosing = (minute: number): number =>
    (minute - closingMinute + MINUTES_PER_DAY) % MINUTES_PER_DAY;
  return sinceClosing(machine.minuteOfDay) < sinceClosing(openingMinute);
}
