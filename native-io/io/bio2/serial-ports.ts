import { existsSync } from 'node:fs';
import { readdir, readlink } from 'node:fs/promises';
import { join } from 'node:path';

export interface SerialPortInfo {
  readonly path: string;
  /** Empty if it is not on USB. */
  readonly usbId: string;
  readonly serialNumber: string;
  /** Whether the command line has said that a BIO2 is there. */
  readonly isNamedBio2: boolean;
}

async function listUsbPorts(): Promise<SerialPortInfo[]> {
  const { SerialPort } = await import('serialport');
  return (await SerialPort.list()).flatMap(({ path, vendorId, productId, serialNumber = '' }) => {
    const usbId = `${vendorId ?? ''}:${productId ?? ''}`.toLowerCase();
    return vendorId ? { path, usbId, serialNumber, isNamedBio2: false } : [];
  });
}

/** Each socket and its node. After a glitch a board is in the same socket, under another node. */
async function readLinks(): Promise<string> {
  const folder = '/dev/serial/by-path';
  const describe = async (name: string): Promise<string> =>
    name + (await readlink(join(folder, name)));
  return (await Promise.all((await readdir(folder)).map(describe))).join();
}

/** On Linux serialport lists by running udevadm, which is too dear for once a second. */
function listUsbPortsOnChange(): () => Promise<SerialPortInfo[]> {
  let known = { names: '', ports: [] as SerialPortInfo[] };
  return async () => {
    const names = await readLinks().catch(() => '');
    if (names !== known.names) known = { names, ports: names ? await listUsbPorts() : [] };
    return known.ports;
  };
}

/** Lists the USB serial ports, and whichever of `bio2Paths` are there. */
export function serialPortLister(bio2Paths: readonly string[]): () => Promise<SerialPortInfo[]> {
  const listUsb = process.platform === 'linux' ? listUsbPortsOnChange() : listUsbPorts;

  return async () => {
    const listed = await listUsb();
    const isThere = (path: string): boolean => process.platform === 'win32' || existsSync(path);
    return [
      ...listed.filter(({ path }) => !bio2Paths.includes(path)),
      ...bio2Paths
        .filter(isThere)
        .map((path) => ({ path, usbId: '', serialNumber: '', isNamedBio2: true })),
    ];
  };
}
