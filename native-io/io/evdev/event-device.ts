import { closeSync, constants, openSync, readSync } from 'node:fs';
import koffi from 'koffi';
import type { Range } from '../../../app/devices/hid/report-descriptor.ts';
import { UiError } from '../../../app/errors.ts';
import { t } from '../../../app/ui-text.ts';
import { EVENT_TYPES, GamepadReport, HAT_CODES, type GamepadShape } from './gamepad-report.ts';

const libc = koffi.load(null);
const ioctl = libc.func('int ioctl(int, unsigned long, _Out_ void *)');
const poll = libc.func('int poll(void *, unsigned long, int)');
const POLLIN = 1;

/** `struct input_event` on a 64-bit machine. */
const EVENT = { bytes: 24, type: 16, code: 18, value: 20 } as const;
const SYN_REPORT = 0;
const SYN_DROPPED = 3;

const EVIOCGKEY = 0x18;
const EVIOCGABS = 0x40;
const KEY_MASK_BYTES = 96;
const AXIS_INFO_BYTES = 24;

function ask(fd: number, request: number, bytes: number): Buffer {
  const answer = Buffer.alloc(bytes);
  const readFromEvdev = 0x8000_4500 + (bytes << 16);
  if (ioctl(fd, readFromEvdev + request, answer) < 0) throw new UiError(t`It does not answer`);
  return answer;
}

export function axisState(fd: number, code: number): Range & { readonly value: number } {
  const info = ask(fd, EVIOCGABS + code, AXIS_INFO_BYTES);
  return { value: info.readInt32LE(0), minimum: info.readInt32LE(4), maximum: info.readInt32LE(8) };
}

/** An open event node, read as node-hid reads a device. */
export class EventDevice {
  readonly #fd: number;
  readonly #shape: GamepadShape;
  readonly #report: GamepadReport;
  readonly #pollEntry: Int32Array;
  readonly #event = Buffer.alloc(EVENT.bytes);
  /** `lost` lasts from an overflow of the kernel's queue to the end of that packet. */
  #state: 'unknown' | 'known' | 'lost' = 'unknown';

  constructor(path: string, shape: GamepadShape) {
    this.#fd = openSync(path, constants.O_RDONLY | constants.O_NOCTTY);
    this.#shape = shape;
    this.#report = new GamepadReport(shape);
    this.#pollEntry = Int32Array.of(this.#fd, POLLIN);
  }

  /** Empty if no packet ends in time. It throws once the device has gone. */
  readTimeout(timeoutMs: number): ArrayLike<number> {
    if (this.#state === 'unknown') return this.#readWholeState();

    while (poll(this.#pollEntry, 1, timeoutMs) > 0) {
      if (readSync(this.#fd, this.#event) < EVENT.bytes) throw new UiError(t`It has gone`);
      const type = this.#event.readUInt16LE(EVENT.type);
      const code = this.#event.readUInt16LE(EVENT.code);
      const value = this.#event.readInt32LE(EVENT.value);

      if (type === EVENT_TYPES.key) this.#report.setButton(code, value !== 0);
      else if (type === EVENT_TYPES.axis) this.#report.setAxis(code, value);
      else if (type === EVENT_TYPES.sync && code === SYN_DROPPED) this.#state = 'lost';
      else if (type === EVENT_TYPES.sync && code === SYN_REPORT) {
        return this.#state === 'lost' ? this.#readWholeState() : this.#report.bytes;
      }
    }
    return [];
  }

  close(): void {
    closeSync(this.#fd);
  }

  #readWholeState(): Buffer {
    const { buttons, axes, hasHat } = this.#shape;
    const keys = ask(this.#fd, EVIOCGKEY, KEY_MASK_BYTES);
    for (const code of buttons) {
      this.#report.setButton(code, (keys.readUInt8(code >> 3) & (1 << (code & 7))) !== 0);
    }
    for (const code of [
      ...axes.map((axis) => axis.code),
      ...(hasHat ? Object.values(HAT_CODES) : []),
    ]) {
      this.#report.setAxis(code, axisState(this.#fd, code).value);
    }
    this.#state = 'known';
    return this.#report.bytes;
  }
}
