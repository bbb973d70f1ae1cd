import type { InputValue } from './cabinet-input.ts';
import { Turntable } from './turntable.ts';

/** The resolution of the usual turntable. Finer axes are scaled down to it. */
const STEPS_PER_RANGE = 256;
const CENTRE = STEPS_PER_RANGE / 2;

/** A thumb stick comes to rest, and trembles, within this many steps of the centre. */
const STICK_REST_STEPS = 32;

/** What a position means on a digital turntable; undefined if it would never report it. */
function digitalValueOf(position: number): InputValue | undefined {
  if (position <= 1) return -1;
  if (position >= STEPS_PER_RANGE - 1) return 1;
  return Math.abs(position - CENTRE) <= 1 ? 0 : undefined;
}

/** No platter crosses half its range between two reports. */
function isDigitalJump(from: number, to: number): boolean {
  const before = digitalValueOf(from);
  const after = digitalValueOf(to);
  return before !== undefined && after !== undefined && (before === 0) !== (after === 0);
}

function isStickAtRest(position: number): boolean {
  return Math.abs(position - CENTRE) <= STICK_REST_STEPS;
}

/**
 * A turntable behind an absolute axis. An analog one reports its position, which wraps around. A
 * digital one rests at the centre and jumps to an end while it turns. Players switch between the
 * two on the controller, unannounced, so the movement itself tells which it is.
 */
export class TurntableAxis {
  readonly #minimum: number;
  readonly #counts: number;
  readonly #platter = new Turntable();

  #mayBeStick: boolean;
  #position: number | undefined;
  #digitalValue: InputValue | undefined;

  /** While it `mayBeStick`, the axis is deaf around its centre. Wrapping proves it a platter. */
  constructor(range: { readonly minimum: number; readonly maximum: number }, mayBeStick: boolean) {
    this.#minimum = range.minimum;
    this.#counts = range.maximum - range.minimum + 1;
    this.#mayBeStick = mayBeStick;
  }

  read(value: number, timeUs: number): void {
    const to = ((value - this.#minimum) * STEPS_PER_RANGE) / this.#counts;
    const from = this.#position ?? to;
    this.#position = to;

    if (this.#digitalValue !== undefined || isDigitalJump(from, to)) {
      this.#digitalValue = digitalValueOf(to);
    } else {
      this.#turn(from, to, timeUs);
    }
  }

  valueAt(timeUs: number): InputValue {
    return this.#digitalValue ?? this.#platter.valueAt(timeUs);
  }

  #turn(from: number, to: number, timeUs: number): void {
    const wraps = Math.round((to - from) / STEPS_PER_RANGE);
    const steps = to - from - wraps * STEPS_PER_RANGE;

    if (wraps !== 0 && Math.abs(steps) < STICK_REST_STEPS) this.#mayBeStick = false;
    if (this.#mayBeStick && isStickAtRest(to)) return;

    // On a coarse axis one count is one step, or its flicker would scratch.
    const countsPerStep = this.#counts / STEPS_PER_RANGE;
    this.#platter.move(countsPerStep < 1 ? Math.round(steps * countsPerStep) : steps, timeUs);
  }
}
