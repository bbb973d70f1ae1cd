import { isDeepStrictEqual } from 'node:util';
import type { CabinetEvent } from '../../app/cabinet/events.ts';
import type { CabinetState } from '../../app/cabinet/state.ts';
import { wrapIndex } from '../../app/cycle.ts';
import { messageOf } from '../../app/errors.ts';
import type { WheelPage, WheelQuery } from '../../app/model/library/wheel.ts';
import { wheelPlaceOf, wheelQueryOf } from '../../app/select/wheel-state.ts';
import type { Database } from '../database/database.ts';

/** The next page is asked for while this many rows of the last are still ahead. */
const ROWS_AHEAD = 10;
const RETRY_MS = 1000;
const NO_ROWS: WheelPage = { total: 0, centre: 0, rows: {} };

export interface FeederPorts {
  readonly library: Pick<Database['library'], 'page'>;
  state(): CabinetState;
  dispatch(event: CabinetEvent): void;
}

/** Keeps the wheel supplied with the rows around its cursor, one request at a time. */
export class WheelFeeder {
  readonly #ports: FeederPorts;
  #served: WheelQuery | null = null;
  #isAsking = false;

  constructor(ports: FeederPorts) {
    this.#ports = ports;
  }

  /** The library or the records have changed. */
  refresh(): void {
    this.#served = null;
    this.follow();
  }

  follow(): void {
    const state = this.#ports.state();
    const isInView = ['boot', 'select'].includes(state.screen.name) && !state.singlePlay;
    if (!isInView || this.#isAsking) return;

    const query = wheelQueryOf(state);
    if (!isDeepStrictEqual(query, this.#served) || !reachesFarEnough(state)) {
      void this.#ask(query, state);
    }
  }

  async #ask(query: WheelQuery, state: CabinetState): Promise<void> {
    const ports = this.#ports;
    const asked = wheelPlaceOf(state);
    this.#served = query;
    this.#isAsking = true;

    const show = (page: WheelPage): void =>
      ports.dispatch({ kind: 'wheel-page', shelf: query.shelf, asked, page });
    try {
      show(await ports.library.page(query, asked));
    } catch (error) {
      ports.dispatch({ kind: 'notice', text: `The songs cannot be listed: ${messageOf(error)}` });
      // The boot screen waits for a page. Anywhere else, an empty one would be a lie.
      if (state.screen.name === 'boot') show(NO_ROWS);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS).unref());
      this.#served = null;
    }
    this.#isAsking = false;
    this.follow();
  }
}

function reachesFarEnough({ wheel, wheelPage }: CabinetState): boolean {
  if (!wheelPage) return false;
  const { total, rows } = wheelPage;
  const isThere = (steps: number): boolean => wrapIndex(wheel.index, steps, total) in rows;
  return total === 0 || [-ROWS_AHEAD, 0, ROWS_AHEAD].every(isThere);
}
