import type { InputValue } from '../../rules/play/input-log.ts';

/** An encoder resting on an edge flickers by one step, so it takes two to start or reverse. */
export const USUAL_THRESHOLD_STEPS = 2;

/** The resolution of the usual turntable. */
export const STEPS_PER_TURN = 256;

/** Some encoders are coarser, but more often the hand has stopped short. */
export function isLikelyTurn(counts: number): boolean {
  return counts >= 0.75 * STEPS_PER_TURN;
}

export interface Gearing {
  readonly countsPerTurn: number;
  /** How far the platter has to move to start or to reverse a scratch. */
  readonly thresholdSteps: number;
}

/** Finer encoders are scaled down. On a coarse one a count is a step, or its flicker would scratch. */
export function countsPerStep(countsPerTurn: number): number {
  return Math.max(1, countsPerTurn / STEPS_PER_TURN);
}

/** A scratch outlasts its latest step by the time that this many more would take, within limits. */
const HOLD_STEPS = 2.5;
const MIN_HOLD_US = 100_000;
const MAX_HOLD_US = 300_000;

/** A wheel with few teeth is silent for long between two of them, however steadily it turns. */
const SLOWEST_TURN_US = 20_000_000;

/** Decides from a platter's movement when it is scratching, and which way. */
export class Turntable {
  readonly #gearing: Gearing;
  #direction: InputValue = 0;
  #endsAtUs = 0;

  /** Steps from where the platter rested or, in a scratch, from the furthest point it reached. */
  #travel = 0;
  #movedAtUs = -Infinity;

  constructor(gearing: Gearing) {
    this.#gearing = gearing;
  }

  /**
   * The platter has turned by `counts` since the last call; clockwise is positive. `tickCounts` is
   * the least that it can report.
   */
  move(counts: number, timeUs: number, tickCounts = 1): void {
    if (counts === 0) return;
    const { countsPerTurn } = this.#gearing;
    const steps = counts / Math.max(countsPerStep(countsPerTurn), tickCounts);
    const maxHoldUs = Math.max(MAX_HOLD_US, (SLOWEST_TURN_US * tickCounts) / countsPerTurn);

    const sinceMoveUs = timeUs - this.#movedAtUs;
    const hasRested = sinceMoveUs >= maxHoldUs;
    this.#movedAtUs = timeUs;

    // Forgetting old travel keeps a creeping platter from ever adding up to a scratch.
    const direction = this.valueAt(timeUs);
    if (hasRested || direction !== this.#direction) this.#travel = 0;
    this.#direction = direction;

    this.#travel += steps;
    const carriesOn = this.#travel * direction > 0;
    if (!carriesOn && Math.abs(this.#travel) < this.#gearing.thresholdSteps) return;

    const holdUs = hasRested ? 0 : (HOLD_STEPS * sinceMoveUs) / Math.abs(steps);
    this.#direction = this.#travel > 0 ? 1 : -1;
    this.#endsAtUs = timeUs + Math.min(Math.max(holdUs, MIN_HOLD_US), maxHoldUs);
    this.#travel = 0;
  }

  valueAt(timeUs: number): InputValue {
    return timeUs < this.#endsAtUs ? this.#direction : 0;
  }
}
