import { randomUUID } from 'node:crypto';
import type { CabinetEvent, Effect } from '../../app/cabinet/events.ts';
import { update } from '../../app/cabinet/flow.ts';
import type { CabinetState } from '../../app/cabinet/state.ts';
import type { Clock } from '../../app/rules/timing/clock.ts';

export interface StorePorts {
  readonly clock: Clock;
  metronomeOriginUs(): number | null;
  /** Gets the top-level fields that changed, before any effect of the same event runs. */
  onChange(changes: Partial<CabinetState>, before: CabinetState): void;
  run(effect: Effect): void;
}

/** Holds the cabinet's state, and takes events through the flow one at a time. */
export class StateStore {
  state: CabinetState;

  readonly #ports: StorePorts;
  readonly #waiting: CabinetEvent[] = [];
  #isBusy = false;

  constructor(state: CabinetState, ports: StorePorts) {
    this.state = state;
    this.#ports = ports;
  }

  dispatch(event: CabinetEvent): void {
    this.#waiting.push(event);
    if (this.#isBusy) return;

    this.#isBusy = true;
    try {
      for (let next = this.#waiting.shift(); next; next = this.#waiting.shift()) this.#apply(next);
    } finally {
      this.#isBusy = false;
    }
  }

  #apply(event: CabinetEvent): void {
    const before = this.state;
    const effects: Effect[] = [];
    this.state = update(before, event, {
      nowUs: this.#ports.clock(),
      metronomeOriginUs: this.#ports.metronomeOriginUs(),
      newId: randomUUID,
      run: (effect) => effects.push(effect),
    });

    if (this.state !== before) {
      const changes = Object.entries(this.state).filter(
        ([field, value]) => value !== before[field as keyof CabinetState],
      );
      this.#ports.onChange(Object.fromEntries(changes), before);
    }
    for (const effect of effects) this.#ports.run(effect);
  }
}
