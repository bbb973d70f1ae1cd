import type { InputValue } from '../../rules/play/input-log.ts';
import type { CabinetInput, InputChange } from './cabinet-input.ts';
import { keyNumberOf, sideOfInput } from './controls.ts';
import { HeldInputs } from './held-inputs.ts';

/** What menus listen to. Only the control pressed last repeats, or counts as a long hold. */
export interface Gesture {
  readonly kind: 'press' | 'repeat' | 'hold' | 'release';
  readonly input: CabinetInput;
  readonly value: InputValue;
  readonly source: string;
  /** On the monotonic clock. */
  readonly timeUs: number;
  /** Everything that is down after it. */
  readonly held: ReadonlySet<CabinetInput>;
  /** Whether the same hand has only just come down on another key. */
  readonly isInChord: boolean;
}

const FIRST_REPEAT_US = 280_000;
const REPEAT_US = 90_000;
const HOLD_US = 1_000_000;
const CHORD_US = 100_000;

export class Gestures {
  readonly #inputs = new HeldInputs<CabinetInput>();
  #latest: { press: Gesture; repeatAtUs: number; holdAtUs: number } | null = null;

  change({ input, source, timeUs, value: sourceValue }: InputChange): Gesture | undefined {
    const value = this.#inputs.set(input, source, sourceValue);
    if (value === undefined) return undefined;

    const kind = value === 0 ? 'release' : 'press';
    const held = this.#inputs.held();
    const isInChord = this.#joinsChord(input, timeUs);
    const gesture: Gesture = { kind, input, value, source, timeUs, held, isInChord };

    if (kind === 'press') {
      const repeatAtUs = timeUs + FIRST_REPEAT_US;
      this.#latest = { press: gesture, repeatAtUs, holdAtUs: timeUs + HOLD_US };
    } else if (this.#latest?.press.input === input) {
      this.#latest = null;
    }
    return gesture;
  }

  poll(nowUs: number): Gesture | undefined {
    const latest = this.#latest;
    if (!latest || nowUs < Math.min(latest.repeatAtUs, latest.holdAtUs)) return undefined;

    const kind = nowUs >= latest.holdAtUs ? 'hold' : 'repeat';
    if (kind === 'hold') latest.holdAtUs = Infinity;
    else latest.repeatAtUs = nowUs + REPEAT_US;
    return { ...latest.press, kind, timeUs: nowUs, held: this.#inputs.held() };
  }

  #joinsChord(input: CabinetInput, timeUs: number): boolean {
    const before = this.#latest?.press;
    if (!before || keyNumberOf(before) === undefined) return false;
    return timeUs < before.timeUs + CHORD_US && sideOfInput(before.input) === sideOfInput(input);
  }
}
