import type { InputValue } from '../../rules/play/input-log.ts';
import { countOf } from '../hid/report-descriptor.ts';
import { TurntableAxis } from '../input/turntable-axis.ts';
import { Turntable } from '../input/turntable.ts';
import { rangeOfPlatter, type ControlValues } from './control-values.ts';
import { isPlatter, type TurntableBinding } from './layout.ts';

/** Boards that send direction buttons beside an axis send them later, and hold them for longer. */
const BUTTONS_LAG_US = 300_000;

type BindingOf<Kind> = Extract<TurntableBinding, { kind: Kind }>;

interface Source {
  /** Takes in the report that has just arrived. */
  read(timeUs: number): void;
  valueAt(timeUs: number): InputValue;
}

/** One turntable of the cabinet, behind all that one device has bound to it. */
export class TurntableReader {
  readonly #platters: Source[];
  readonly #switches: Source[];
  #turnedAtUs = -Infinity;

  constructor(bindings: readonly TurntableBinding[], values: ControlValues) {
    const sourceOf = (binding: TurntableBinding): Source => sourceFor(binding, values);
    this.#platters = bindings.filter(isPlatter).map(sourceOf);
    this.#switches = bindings.filter((binding) => !isPlatter(binding)).map(sourceOf);
  }

  read(timeUs: number): void {
    for (const source of this.#platters) source.read(timeUs);
    for (const source of this.#switches) source.read(timeUs);
  }

  valueAt(timeUs: number): InputValue {
    const value = firstValue(this.#platters, timeUs);
    if (value !== 0) this.#turnedAtUs = timeUs;
    return timeUs < this.#turnedAtUs + BUTTONS_LAG_US ? value : firstValue(this.#switches, timeUs);
  }
}

function firstValue(sources: readonly Source[], timeUs: number): InputValue {
  for (const source of sources) {
    const value = source.valueAt(timeUs);
    if (value !== 0) return value;
  }
  return 0;
}

function sourceFor(binding: TurntableBinding, values: ControlValues): Source {
  switch (binding.kind) {
    case 'absolute':
      return absolute(binding, values);
    case 'relative':
      return relative(binding, values);
    case 'two-button':
      return twoButton(binding, values);
    case 'three-state':
      return threeState(binding, values);
  }
}

function inverted(value: InputValue, isInverted: boolean): InputValue {
  return isInverted && value !== 0 ? (-value as InputValue) : value;
}

function absolute(binding: BindingOf<'absolute'>, values: ControlValues): Source {
  let axis: TurntableAxis | undefined;
  return {
    read(timeUs) {
      const reading = values.get(binding.control);
      if (!reading) return;

      if (!axis) {
        const { range = rangeOfPlatter(reading.control), thresholdSteps } = binding;
        const gearing = { countsPerTurn: binding.countsPerTurn ?? countOf(range), thresholdSteps };
        axis = new TurntableAxis(range, gearing, binding.mayBeStick ?? false);
      }
      axis.read(reading.value, timeUs);
    },
    valueAt: (timeUs) => inverted(axis?.valueAt(timeUs) ?? 0, binding.isInverted),
  };
}

function relative(binding: BindingOf<'relative'>, values: ControlValues): Source {
  const platter = new Turntable(binding);
  return {
    read: (timeUs) => platter.move(values.get(binding.control)?.value ?? 0, timeUs),
    valueAt: (timeUs) => inverted(platter.valueAt(timeUs), binding.isInverted),
  };
}

/** While both buttons are down, the later one counts. */
function twoButton(binding: BindingOf<'two-button'>, values: ControlValues): Source {
  const isClockwise = values.contact(binding.clockwise ?? '');
  const isAnticlockwise = values.contact(binding.anticlockwise ?? '');
  let alone: InputValue = 0;
  let value: InputValue = 0;

  return {
    read() {
      const [clockwise, anticlockwise] = [isClockwise(), isAnticlockwise()];
      if (clockwise && anticlockwise) value = inverted(alone, true);
      else value = alone = clockwise ? 1 : inverted(anticlockwise ? 1 : 0, true);
    },
    valueAt: () => value,
  };
}

/** The state whose value is nearest counts, so a stick serves as well as a switch. */
function threeState(binding: BindingOf<'three-state'>, values: ControlValues): Source {
  let state: InputValue = 0;
  return {
    read() {
      const value = values.get(binding.control)?.value ?? binding.rest;
      const toClockwise = Math.abs(value - binding.clockwise);
      const toAnticlockwise = Math.abs(value - binding.anticlockwise);

      if (Math.abs(value - binding.rest) <= Math.min(toClockwise, toAnticlockwise)) state = 0;
      else state = toClockwise <= toAnticlockwise ? 1 : -1;
    },
    valueAt: () => state,
  };
}
