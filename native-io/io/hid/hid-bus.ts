import {
  parseReportDescriptor,
  type ReportDescriptor,
} from '../../../app/devices/hid/report-descriptor.ts';
import {
  CARD_READER,
  GAMEPAD,
  JOYSTICK,
  KEYBOARD,
  KEYPAD,
  MOUSE,
  MULTI_AXIS,
} from '../../../app/devices/hid/usage.ts';
import type { Board, Bus, Connection } from '../devices/bus.ts';
import {
  usbIdOf,
  type HidAccess,
  type HidCollection,
  type HidConnection,
  type HidDevice,
} from './hid-access.ts';

const isForGames = ({ usage }: HidCollection): boolean =>
  [JOYSTICK, GAMEPAD, MULTI_AXIS].includes(usage);
const isForDesktop = ({ usage }: HidCollection): boolean =>
  [KEYBOARD, KEYPAD, MOUSE].includes(usage);

export function hidBus(hid: HidAccess): Bus {
  return { list: async () => (await hid.list()).map((device) => new HidBoard(hid, device)) };
}

/** What lies behind one path. */
interface Part {
  readonly path: string;
  readonly bytes: Uint8Array;
  readonly descriptor: ReportDescriptor;
}

/** One HID interface. Windows gives each of its collections a path, and this joins them again. */
class HidBoard implements Board {
  readonly key: string;
  readonly model: string;
  readonly port: string;
  readonly traits: Board['traits'];
  readonly isForGames: Board['isForGames'];
  readonly isCardReader: boolean;

  readonly #hid: HidAccess;
  readonly #collections: readonly HidCollection[];
  #parts: readonly Part[] = [];

  constructor(hid: HidAccess, device: HidDevice) {
    const { collections, serialNumber, interfaceNumber } = device;
    const usbId = usbIdOf(device);

    this.key = device.key;
    this.model = [usbId, serialNumber].filter(Boolean).join(':');
    if (interfaceNumber > 0) this.model += `/${interfaceNumber}`;
    this.port = device.port;
    this.traits = { link: 'hid', usbId, product: device.name, interface: interfaceNumber };
    this.isForGames =
      collections.some(isForGames) && (!collections.some(isForDesktop) || 'perhaps');
    this.isCardReader = collections.some(({ usage }) => usage === CARD_READER);

    this.#hid = hid;
    this.#collections = collections;
  }

  async readDescriptor(): Promise<ReportDescriptor> {
    // Windows lets nobody read a keyboard or a mouse.
    const others = this.#collections.filter((collection) => !isForDesktop(collection));
    const collections = others.length > 0 ? others : this.#collections;
    const mainPath = (collections.find(isForGames) ?? collections[0])?.path;

    const parts: Part[] = [];
    for (const path of new Set(collections.map((collection) => collection.path))) {
      try {
        const bytes = await this.#hid.readDescriptor(path);
        parts.push({ path, bytes, descriptor: parseReportDescriptor(bytes) });
      } catch (error) {
        // A collection on the side that cannot be read must not cost the player the keys.
        if (path === mainPath) throw error;
      }
    }

    this.#parts = parts;
    return parseReportDescriptor(Buffer.concat(parts.map(({ bytes }) => bytes)));
  }

  async open(): Promise<Connection> {
    const opened = new Map<Part, HidConnection>();
    const close = async (): Promise<void> => {
      await Promise.allSettled([...opened.values()].map((connection) => connection.close()));
    };

    try {
      for (const part of this.#parts) opened.set(part, await this.#hid.open(part.path));
    } catch (error) {
      await close();
      throw error;
    }

    return {
      listen: (listener) => {
        for (const [{ descriptor }, connection] of opened) {
          if (descriptor.inputs.size === 0 && opened.size > 1) continue;
          connection.listen(
            (report, timeUs) => listener.onReport(report, timeUs),
            () => listener.onLost(),
          );
        }
        listener.onProblem(null);
      },
      async write(report) {
        const owner = [...opened].find(([{ descriptor }]) =>
          descriptor.outputs.has(report[0] ?? 0),
        );
        await owner?.[1].write(report);
      },
      close,
    };
  }
}
