import { USUAL_DESCRIPTOR } from '../../../app/devices/hid/descriptors.fixture.ts';
import { JOYSTICK } from '../../../app/devices/hid/usage.ts';

/** One path of a fake device: what was done to it, and the faults that a test gives it. */
class FakeNode {
  descriptor;
  openCount = 0;
  isOpen = false;
  openError;
  writes = [];
  /** Writes wait for this. */
  writeGate = Promise.resolve();
  send;
  lose;

  #clock;

  constructor(descriptor, clock) {
    this.descriptor = descriptor;
    this.#clock = clock;
  }

  async open() {
    if (this.openError) throw new Error(this.openError);
    this.openCount++;
    this.isOpen = true;
    return {
      listen: (onReport, lose) =>
        Object.assign(this, { send: (report) => onReport(report, this.#clock()), lose }),
      write: (report) => {
        this.writes.push(report);
        return this.writeGate;
      },
      close: async () => void (this.isOpen = false),
    };
  }
}

export class FakeHid {
  devices = [];
  #nodes = new Map();
  #clock;

  constructor(clock) {
    this.#clock = clock;
  }

  list = async () => this.devices;
  readDescriptor = async (path) => this.#nodes.get(path).descriptor;
  open = (path) => this.#nodes.get(path).open();

  plug({ descriptor = USUAL_DESCRIPTOR, usages = [JOYSTICK], ...more } = {}) {
    const { path, node } = this.#addNode(descriptor);
    const collections = usages.map((usage) => ({ path, usage }));
    const ids = { vendorId: 0x1234, productId: 0x0001, serialNumber: '', interfaceNumber: 0 };
    this.devices.push({ key: path, name: 'Board', port: '', collections, ...ids, ...more });

    const unplug = () => {
      this.devices = this.devices.filter(({ key }) => key !== path);
      if (node.isOpen) node.lose();
    };
    return Object.assign(node, { unplug });
  }

  /** Gives the last device one more collection with a path of its own, as Windows does. */
  addCollection(usage, descriptor) {
    const { path, node } = this.#addNode(descriptor);
    this.devices.at(-1).collections.push({ path, usage });
    return node;
  }

  #addNode(descriptor) {
    const path = `path${this.#nodes.size}`;
    const node = new FakeNode(descriptor, this.#clock);
    this.#nodes.set(path, node);
    return { path, node };
  }
}
