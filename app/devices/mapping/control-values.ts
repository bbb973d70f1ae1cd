import { fullRange, type Control } from '../hid/report-descriptor.ts';
import { controlOf, isClosed, wordOf, type Binding } from './binding.ts';

/** What matters of a control once it has been decoded. */
export type ControlKind = Pick<Control, 'name' | 'minimum' | 'maximum' | 'bitCount' | 'isRelative'>;

export interface Reading {
  readonly control: ControlKind;
  value: number;
}

export function isOnOff({ minimum, maximum }: ControlKind): boolean {
  return minimum === 0 && maximum === 1;
}

export function isHat({ name }: ControlKind): boolean {
  return name.startsWith('hat');
}

/** A one-byte turntable uses the whole byte, whatever range it declares. */
export function rangeOfPlatter(control: ControlKind): { minimum: number; maximum: number } {
  return control.bitCount === 8 ? fullRange(8, control.minimum < 0) : control;
}

/** The latest value of each control of a device that has been reported so far. */
export class ControlValues {
  readonly #readings = new Map<string, Reading>();
  readonly #moved: Reading[] = [];

  /** Returns whether this is news. A button starts out released, and every movement is news. */
  set(control: ControlKind, value: number): boolean {
    const known = this.#readings.get(control.name);
    const startsAtZero = isOnOff(control) || control.isRelative || control.name.startsWith('key:');
    const before = known?.value ?? (startsAtZero ? 0 : undefined);

    const reading = known ?? { control, value };
    reading.value = value;
    if (!known) this.#readings.set(control.name, reading);
    if (control.isRelative && value !== 0) this.#moved.push(reading);
    return value !== before;
  }

  /** A movement counts once, so it is forgotten with the report that brought it. */
  endReport(): void {
    for (const reading of this.#moved) reading.value = 0;
    this.#moved.length = 0;
  }

  get(name: string): Readonly<Reading> | undefined {
    return this.#readings.get(name);
  }

  all(): Iterable<Readonly<Reading>> {
    return this.#readings.values();
  }

  clear(): void {
    this.#readings.clear();
  }

  /** Gives a test of whether this binding's contact is closed now. */
  contact(binding: Binding): () => boolean {
    const [name, word] = [controlOf(binding), wordOf(binding)];
    return () => {
      const reading = this.#readings.get(name);
      return reading !== undefined && isClosed(word, reading.value, reading.control);
    };
  }
}
