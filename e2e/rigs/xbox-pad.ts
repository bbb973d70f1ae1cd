import type { HidTestbed } from './hid-testbed.ts';
import { Pty } from './pty.ts';

const USB = '/devices/usb2/2-1/2-1:1.0';
export const PAD_NODE = { path: `${USB}/input/input9/event9`, name: 'event9' };

/** What the kernel's xpad driver shows of an Xbox 360 controller, in umockdev's format. */
export const PAD_DESCRIPTION = `P: ${PAD_NODE.path}
N: input/${PAD_NODE.name}
E: SUBSYSTEM=input
E: DEVNAME=/dev/input/${PAD_NODE.name}
L: device=..

P: ${USB}/input/input9
E: SUBSYSTEM=input
A: name=Microsoft X-Box 360 pad
A: uniq=
A: id/vendor=045e
A: id/product=028e
A: capabilities/key=7cdb000000000000 0 0 0 0
A: capabilities/abs=3003f

`;

const STICK = [-32768, 32767];
const TRIGGER = [0, 255];
const RANGES = {
  0: STICK,
  1: STICK,
  2: TRIGGER,
  3: STICK,
  4: STICK,
  5: TRIGGER,
  16: [-1, 1],
  17: [-1, 1],
};

const hex = (...values: number[]) =>
  Buffer.from(Int32Array.from(values).buffer).toString('hex').toUpperCase();

/** Its answers about its axes and keys, all at rest. */
export const PAD_IOCTLS = [
  ...Object.entries(RANGES).map(
    ([code, range]) => `EVIOCGABS(${code}) 0 ${hex(0, ...range, 0, 0, 0)}`,
  ),
  `EVIOCGKEY 0 ${'00'.repeat(96)}`,
].join('\n');

export const PAD_BUTTON = { a: 0x130, b: 0x131, x: 0x133, back: 0x13a };
const [SYNC, KEY, AXIS] = [0, 1, 3];
const SYN_DROPPED = 3;

/** A controller in Xbox mode: an event node, and no hidraw node. */
export class XboxPad {
  readonly #testbed: HidTestbed;
  readonly #pty = new Pty();

  constructor(testbed: HidTestbed) {
    this.#testbed = testbed;
    testbed.plugPad(this.#pty.path);
  }

  get isOpened() {
    return this.#pty.receive() !== null;
  }

  setButton(code: number, isDown: boolean) {
    this.#send(KEY, code, Number(isDown));
  }

  setAxis(code: number, value: number) {
    this.#send(AXIS, code, value);
  }

  /** As the kernel does when its queue has overflowed. */
  dropEvents() {
    this.#send(SYNC, SYN_DROPPED, 0);
  }

  unplug() {
    this.#testbed.unplugPad();
    this.#pty.close();
  }

  /** One event, and the empty one that ends a packet. */
  #send(type: number, code: number, value: number) {
    const events = Buffer.alloc(48);
    events.writeUInt16LE(type, 16);
    events.writeUInt16LE(code, 18);
    events.writeInt32LE(value, 20);
    this.#pty.send(events);
  }
}
