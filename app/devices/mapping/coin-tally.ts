import { wrapIndex } from '../../cycle.ts';
import { countOf } from '../hid/report-descriptor.ts';
import type { Reading } from './control-values.ts';

/** A counter that leaps further than this has been reset. */
const MOST_COINS_AT_ONCE = 8;

/**
 * Counts coins by a switch and by a counter. Either may be first, miss a coin or not be wired at
 * all, so the one that is ahead is right.
 */
export class CoinTally {
  #bySwitch = 0;
  #byCounter = 0;
  #told = 0;
  #lastCount: number | undefined;

  switchClosed(): void {
    this.#bySwitch++;
  }

  readCounter({ control, value }: Readonly<Reading>): void {
    const coins = wrapIndex(value, -(this.#lastCount ?? value), countOf(control));
    this.#lastCount = value;
    if (coins <= MOST_COINS_AT_ONCE) this.#byCounter += coins;
  }

  takeNewCoins(): number {
    const coins = Math.max(this.#bySwitch, this.#byCounter) - this.#told;
    this.#told += coins;
    return coins;
  }
}
