import type { Side } from '../chart/lanes.ts';
import {
  turntableInput,
  type CabinetInput,
  type InputChange,
  type InputValue,
} from '../input/cabinet-input.ts';
import { TurntableAxis } from '../input/turntable-axis.ts';
import { decodeInput } from './report-codec.ts';
import { fullRange, type Control, type Range, type ReportDescriptor } from './report-descriptor.ts';
import {
  ANTICLOCKWISE_BUTTON,
  buttonInputs,
  BUTTONS,
  CLOCKWISE_BUTTON,
  inputControls,
  TURNTABLE_AXIS,
} from './usual-layout.ts';

export interface ControllerInputOptions {
  readonly descriptor: ReportDescriptor;
  readonly source: string;
  readonly side: Side;
  /** Whether its X axis may be a thumb stick and not a turntable. */
  readonly mayBeStick: boolean;
  readonly onInput: (change: InputChange) => void;
}

/** A one-byte turntable uses the whole byte, whatever range it declares. */
function rangeOfTurntable(axis: Control): Range {
  return axis.bitCount === 8 ? fullRange(8, axis.minimum < 0) : axis;
}

/** Turns the reports of one controller of the usual layout into changes of cabinet inputs. */
export class ControllerInput {
  readonly #options: ControllerInputOptions;
  readonly #inputByButton: ReadonlyMap<string, CabinetInput | undefined>;
  readonly #values = new Map<CabinetInput, InputValue>();

  readonly #axis: TurntableAxis | undefined;
  #hasAxisTurned = false;
  #isClockwiseDown = false;
  #isAnticlockwiseDown = false;

  constructor(options: ControllerInputOptions) {
    this.#options = options;

    const inputs = buttonInputs(options.side);
    this.#inputByButton = new Map(BUTTONS.map((button, index) => [button, inputs[index]]));

    const axis = inputControls(options.descriptor).find(({ name }) => name === TURNTABLE_AXIS);
    this.#axis = axis && new TurntableAxis(rangeOfTurntable(axis), options.mayBeStick);
  }

  receive(report: Uint8Array, timeUs: number): void {
    // A scratch that ran out since the last tick ends before this report can start another.
    this.tick(timeUs);

    decodeInput(this.#options.descriptor, report, ({ name }, value) => {
      const input = this.#inputByButton.get(name);
      if (input) this.#set(input, value === 0 ? 0 : 1, timeUs);
      else if (name === TURNTABLE_AXIS) this.#axis?.read(value, timeUs);
      else if (name === CLOCKWISE_BUTTON) this.#isClockwiseDown = value !== 0;
      else if (name === ANTICLOCKWISE_BUTTON) this.#isAnticlockwiseDown = value !== 0;
    });

    this.tick(timeUs);
  }

  /** Ends a scratch whose platter has stopped: many boards send nothing while nothing moves. */
  tick(timeUs: number): void {
    this.#set(turntableInput(this.#options.side), this.#turntableAt(timeUs), timeUs);
  }

  releaseAll(timeUs: number): void {
    for (const input of this.#values.keys()) this.#set(input, 0, timeUs);
  }

  #turntableAt(timeUs: number): InputValue {
    const axisValue = this.#axis?.valueAt(timeUs) ?? 0;

    // Some boards send direction buttons as well as the axis, but later and held for longer.
    this.#hasAxisTurned ||= axisValue !== 0;
    if (this.#hasAxisTurned) return axisValue;

    if (this.#isClockwiseDown === this.#isAnticlockwiseDown) return 0;
    return this.#isClockwiseDown ? 1 : -1;
  }

  #set(input: CabinetInput, value: InputValue, timeUs: number): void {
    if (value === (this.#values.get(input) ?? 0)) return;

    this.#values.set(input, value);
    this.#options.onInput({ timeUs, source: this.#options.source, input, value });
  }
}
