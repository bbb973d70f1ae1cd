import type { InputValue } from './cabinet-input.ts';

/** An encoder resting on an edge flickers by one step, so it takes two to start or reverse. */
const SCRATCH_STEPS = 2;

/** A scratch outlasts its latest step by the time that this many more would take, within limits. */
const HOLD_STEPS = 2.5;
const MIN_HOLD_US = 100_000;
const MAX_HOLD_US = 300_000;

/** Decides from a platter's movement when it is scratching, and which way. */
export class Turntable {
  #direction: InputValue = 0;
  #endsAtUs = 0;

  /** Steps from where the platter rested or, in a scratch, from the furthest point it reached. */
  #travel = 0;
  #movedAtUs = -Infinity;

  /** The platter has turned by `steps` since the last call; clockwise is positive. */
  move(steps: number, timeUs: number): void {
    if (steps === 0) return;

    const sinceMoveUs = timeUs - this.#movedAtUs;
    const hasRested = sinceMoveUs >= MAX_HOLD_US;
    this.#movedAtUs = timeUs;

    // Forgetting old travel keeps a creeping platter from ever adding up to a scratch.
    const direction = this.valueAt(timeUs);
    if (hasRested || direction !== this.#direction) this.#travel = 0;
    this.#direction = direction;

    this.#travel += steps;
    const carriesOn = this.#travel * direction > 0;
    if (!carriesOn && Math.abs(this.#travel) < SCRATCH_STEPS) return;

    const holdUs = hasRested ? 0 : (HOLD_STEPS * sinceMoveUs) / Math.abs(steps);
    this.#direction = this.#travel > 0 ? 1 : -1;
    this.#endsAtUs = timeUs + Math.min(Math.max(holdUs, MIN_HOLD_US), MAX_HOLD_US);
    this.#travel = 0;
  }

  valueAt(timeUs: number): InputValue {
    return timeUs < this.#endsAtUs ? this.#direction : 0;
  }
}
