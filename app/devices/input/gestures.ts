import { SIDES, type Side } from '../../rules/chart/lanes.ts';
import type { InputValue } from '../../rules/play/input-log.ts';
import { START_INPUTS, type CabinetInput, type InputChange } from './cabinet-input.ts';
import { areOpposite, keyNumberOf, sideOfInput } from './controls.ts';
import { HeldInputs } from './held-inputs.ts';

/** What menus listen to. Only each side's latest control repeats, or counts as a long hold. */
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

interface HeldPress {
  readonly press: Gesture;
  /** A shared button is of the side that holds START, or else of both. */
  readonly side: Side | undefined;
  repeatAtUs: number;
  holdAtUs: number;
}

/** Nobody sees a new screen, and stops pressing, any sooner. */
export const REACTION_US = 500_000;

const FIRST_REPEAT_US = 280_000;
const REPEAT_US = 90_000;
const HOLD_US = 1_000_000;
const CHORD_US = 100_000;

export class Gestures {
  readonly #inputs = new HeldInputs<CabinetInput>();
  #latest: HeldPress[] = [];

  change({ input, source, timeUs, value: sourceValue }: InputChange): Gesture | undefined {
    const value = this.#inputs.set(input, source, sourceValue);
    if (value === undefined) return undefined;

    const held = this.#inputs.held();
    const change = { input, value, source, timeUs, held };
    if (value === 0) {
      this.#latest = this.#latest.filter(({ press }) => press.input !== input);
      return { ...change, kind: 'release', isInChord: false };
    }

    const side = sideOfInput(input) ?? SIDES.findLast((each) => held.has(START_INPUTS[each]));
    const before = this.#latest.find((each) => each.side === side)?.press;
    const isInChord =
      before !== undefined &&
      keyNumberOf(before) !== undefined &&
      timeUs < before.timeUs + CHORD_US;
    const press: Gesture = { ...change, kind: 'press', isInChord };

    this.#latest = [
      ...this.#latest.filter((each) => areOpposite(each.side, side)),
      { press, side, repeatAtUs: timeUs + FIRST_REPEAT_US, holdAtUs: timeUs + HOLD_US },
    ];
    return press;
  }

  poll(nowUs: number): Gesture | undefined {
    const due = this.#latest.find((each) => nowUs >= Math.min(each.repeatAtUs, each.holdAtUs));
    if (!due) return undefined;

    const kind = nowUs >= due.holdAtUs ? 'hold' : 'repeat';
    if (kind === 'hold') due.holdAtUs = Infinity;
    else due.repeatAtUs = nowUs + REPEAT_US;
    return { ...due.press, kind, timeUs: nowUs, held: this.#inputs.held() };
  }
}
