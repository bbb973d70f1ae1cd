import { mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HelperProcess } from './helper-process.ts';
import { PAD_DESCRIPTION, PAD_IOCTLS, PAD_NODE } from './xbox-pad.ts';

export interface UsbIdentity {
  readonly name: string;
  /** Such as `1ccf:8048`. */
  readonly usbId: string;
  readonly serialNumber: string;
  readonly descriptor: Buffer;
}

function usbPathOf(index: number) {
  return `/devices/usb1/1-${index + 1}`;
}

function nodePathOf(index: number) {
  return `${usbPathOf(index)}/1-${index + 1}:1.0/hid${index}/hidraw/hidraw${index}`;
}

/** The four nested devices that hidapi looks for, in umockdev's format. */
function describeDevice({ name, usbId, serialNumber, descriptor }: UsbIdentity, index: number) {
  const [vendorId, productId] = usbId.toUpperCase().split(':');
  const hidPath = join(nodePathOf(index), '../..');
  return `P: ${nodePathOf(index)}
N: hidraw${index}
E: SUBSYSTEM=hidraw
E: DEVNAME=/dev/hidraw${index}
L: device=../..

P: ${hidPath}
E: SUBSYSTEM=hid
E: HID_ID=0003:0000${vendorId}:0000${productId}
E: HID_NAME=${name}
E: HID_UNIQ=${serialNumber}
H: report_descriptor=${descriptor.toString('hex').toUpperCase()}

P: ${join(hidPath, '..')}
E: SUBSYSTEM=usb
E: DEVTYPE=usb_interface
A: bInterfaceNumber=00

P: ${usbPathOf(index)}
E: SUBSYSTEM=usb
E: DEVTYPE=usb_device
A: manufacturer=Vblank
A: product=${name}

`;
}

/** The answer to the one ioctl by which hidapi makes sure of a hidraw node. */
function describeIoctls(descriptor: Buffer) {
  const size = Buffer.alloc(4);
  size.writeUInt32LE(descriptor.length);
  return `@DEV /dev/hidraw0\nHIDIOCGRDESCSIZE 0 ${size.toString('hex').toUpperCase()}\n`;
}

const SOUND_CARD_COUNT = 100;

/** umockdev's mock of /sys and /dev, with a socket for each of these HID devices and an Xbox pad. */
export class HidTestbed {
  readonly env: Record<string, string>;
  readonly #root: string;
  readonly #umockdev: HelperProcess;

  static async start(devices: readonly UsbIdentity[]) {
    const folder = mkdtempSync(join(tmpdir(), 'vblank-hid-'));
    writeFileSync(join(folder, 'devices'), devices.map(describeDevice).join('') + PAD_DESCRIPTION);
    writeFileSync(
      join(folder, 'ioctls'),
      `${describeIoctls(devices[0].descriptor)}${PAD_IOCTLS}\n`,
    );

    try {
      return new HidTestbed(
        await HelperProcess.start('umockdev-run', [
          ...['--device', join(folder, 'devices')],
          ...['--ioctl', `/dev/hidraw0=${join(folder, 'ioctls')}`],
          ...['--', 'sh', '-c', 'echo "$UMOCKDEV_DIR"; exec cat'],
        ]),
      );
    } finally {
      rmSync(folder, { recursive: true });
    }
  }

  private constructor(umockdev: HelperProcess) {
    this.#umockdev = umockdev;
    this.#root = umockdev.firstLine;
    this.env = { UMOCKDEV_DIR: this.#root, LD_PRELOAD: 'libumockdev-preload.so.0' };

    // A device's own handler also gets every read and write, which costs each report a round trip
    // through umockdev. The default handler gets ioctls alone, and serves every device.
    renameSync(join(this.#root, 'ioctl/dev/hidraw0'), join(this.#root, 'ioctl/_default'));
    this.#hideSoundCards();
    this.unplugPad();
    // libuv closes files behind umockdev's back, which would lose a slot on each of these.
    writeFileSync(join(this.#root, 'ioctl/dev/null'), '');
  }

  /**
   * umockdev leaks one of its 50 slots on each failed open that the default handler would serve,
   * and PortAudio tries more nodes than that. A handler of their own that is no socket stops it.
   */
  #hideSoundCards() {
    mkdirSync(join(this.#root, 'ioctl/dev/snd'));
    for (let card = 0; card < SOUND_CARD_COUNT; card++) {
      for (const node of [`snd/controlC${card}`, `aloadC${card}`, `dsp${card || ''}`]) {
        writeFileSync(join(this.#root, 'ioctl/dev', node), '');
      }
    }
  }

  /** Lists the device, with the file at `target` as its node. */
  plug(index: number, target: string) {
    this.unplug(index);
    symlinkSync(target, this.#nodeOf(index));
    symlinkSync(`../..${nodePathOf(index)}`, this.#listingOf(index));
  }

  unplug(index: number) {
    rmSync(this.#listingOf(index), { force: true });
    rmSync(this.#nodeOf(index), { force: true });
  }

  plugPad(target: string) {
    symlinkSync(target, join(this.#root, 'dev/input', PAD_NODE.name));
    symlinkSync(`../..${PAD_NODE.path}`, join(this.#root, 'sys/class/input', PAD_NODE.name));
  }

  unplugPad() {
    for (const folder of ['dev/input', 'sys/class/input'])
      rmSync(join(this.#root, folder, PAD_NODE.name));
  }

  close() {
    return this.#umockdev.stop();
  }

  #nodeOf(index: number) {
    return join(this.#root, `dev/hidraw${index}`);
  }

  #listingOf(index: number) {
    return join(this.#root, `sys/class/hidraw/hidraw${index}`);
  }
}
