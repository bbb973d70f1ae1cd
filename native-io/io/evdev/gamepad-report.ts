// Makes a gamepad of Linux's event interface look like a HID device, so that one mapping serves both.
import type { Range } from '../../../app/devices/hid/report-descriptor.ts';

export const EVENT_TYPES = { sync: 0, key: 1, axis: 3 } as const;

/** ABS_X to ABS_RZ, which are in the order of HID's axes too. */
export const AXIS_CODES = [0, 1, 2, 3, 4, 5];
export const HAT_CODES = { x: 0x10, y: 0x11 } as const;

/** HID counts clockwise from the top. These are in rows from the top left; 8 is at rest. */
const HAT_VALUES = [7, 0, 1, 6, 8, 2, 5, 4, 3];
const AXIS_BYTES = Int32Array.BYTES_PER_ELEMENT;

export interface GamepadShape {
  /** Key codes, in the order of the buttons' numbers. */
  readonly buttons: readonly number[];
  readonly axes: readonly (Range & { readonly code: number })[];
  readonly hasHat: boolean;
}

function int32(value: number): number[] {
  return [...new Uint8Array(Int32Array.of(value).buffer)];
}

/** An input item of one field. */
function field(page: number, usage: number, range: Range, bytes = 1): number[] {
  const limits = [0x17, ...int32(range.minimum), 0x27, ...int32(range.maximum)];
  return [0x05, page, 0x09, usage, ...limits, 0x75, 8 * bytes, 0x95, 1, 0x81, 0x02];
}

/** The descriptor of a `GamepadReport`: the axes, a byte for each button, and the hat. */
export function descriptorOf({ buttons, axes, hasHat }: GamepadShape): Uint8Array {
  return Uint8Array.from([
    ...axes.flatMap((axis) => field(0x01, 0x30 + axis.code, axis, AXIS_BYTES)),
    ...buttons.flatMap((_, index) => field(0x09, index + 1, { minimum: 0, maximum: 1 })),
    ...(hasHat ? field(0x01, 0x39, { minimum: 0, maximum: 7 }) : []),
  ]);
}

/** The state of every control, kept up from events that tell only what has changed. */
export class GamepadReport {
  readonly bytes: Buffer;
  readonly #shape: GamepadShape;
  readonly #hat = { x: 0, y: 0 };

  constructor(shape: GamepadShape) {
    const { axes, buttons, hasHat } = shape;
    this.#shape = shape;
    this.bytes = Buffer.alloc(axes.length * AXIS_BYTES + buttons.length + Number(hasHat));
  }

  setButton(code: number, isDown: boolean): void {
    const index = this.#shape.buttons.indexOf(code);
    if (index >= 0) this.bytes[this.#shape.axes.length * AXIS_BYTES + index] = Number(isDown);
  }

  setAxis(code: number, value: number): void {
    const index = this.#shape.axes.findIndex((axis) => axis.code === code);
    if (index >= 0) this.bytes.writeInt32LE(value, index * AXIS_BYTES);
    if (!this.#shape.hasHat) return;

    const hat = this.#hat;
    if (code === HAT_CODES.x) hat.x = Math.sign(value);
    if (code === HAT_CODES.y) hat.y = Math.sign(value);
    this.bytes[this.bytes.length - 1] = HAT_VALUES[3 * (hat.y + 1) + hat.x + 1] ?? 0;
  }
}
