import { wrapIndex } from '../../cycle.ts';
import type { InputValue } from '../../rules/play/input-log.ts';
import { countOf, type Range } from '../hid/report-descriptor.ts';
import { Turntable, type Gearing } from './turntable.ts';

/** Positions are in these steps, whatever the axis's range. */
const STEPS_PER_RANGE = 256;
const CENTRE = STEPS_PER_RANGE / 2;

/** A thumb stick comes to rest, and trembles, within this many steps of the centre. */
const STICK_REST_STEPS = 32;

/** The coarsest wheel in use has this many teeth. */
const FEWEST_TICKS_PER_RANGE = 24;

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
  readonly #platter: Turntable;

  #mayBeStick: boolean;
  /** Firmware stretches a wheel's few ticks over a fine axis. The smallest move shows how far. */
  #tickCounts: number;
  #position: number | undefined;
  #digitalValue: InputValue | undefined;

  /** While it `mayBeStick`, the axis is deaf around its centre. Wrapping proves it a platter. */
  constructor(range: Range, gearing: Gearing, mayBeStick: boolean) {
    this.#platter = new Turntable(gearing);
    this.#minimum = range.minimum;
    this.#counts = countOf(range);
    this.#mayBeStick = mayBeStick;
    const isFine = this.#counts > STEPS_PER_RANGE;
    this.#tickCounts = isFine ? Math.floor(this.#counts / FEWEST_TICKS_PER_RANGE) : 1;
  }

  read(value: number, timeUs: number): void {
    // Wrapped, so that a byte which is declared unsigned can be given a signed range.
    const to = (wrapIndex(value, -this.#minimum, this.#counts) * STEPS_PER_RANGE) / this.#counts;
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
    const counts = Math.round((steps * this.#counts) / STEPS_PER_RANGE);
    if (counts === 0) return;

    // Some firmware puts its first and last ticks on the ends of the axis, one count apart.
    if (wraps === 0) this.#tickCounts = Math.min(this.#tickCounts, Math.abs(counts));
    const wholeCounts = Math.sign(counts) * Math.max(Math.abs(counts), this.#tickCounts);

    if (wraps !== 0 && Math.abs(steps) < STICK_REST_STEPS) this.#mayBeStick = false;
    if (this.#mayBeStick && isStickAtRest(to)) return;

    this.#platter.move(wholeCounts, timeUs, this.#tickCounts);
  }
}
