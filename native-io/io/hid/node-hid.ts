import { readFile, readlink } from 'node:fs/promises';
import { basename } from 'node:path';
import { devicesAsync, HIDAsync, type Device } from 'node-hid';
import { usageOn } from '../../../app/devices/hid/usage.ts';
import { usbPortOf, type HidAccess, type HidConnection, type HidDevice } from './hid-access.ts';
import { startReader } from './hid-reader.ts';
import { readDescriptorThroughHidapi } from './hidapi-descriptor.ts';

/** Windows tells the collections of one interface apart by `&Col02` and a last number. */
function interfaceOf(path: string): string {
  return path.replace(/&col[\da-f]+(#[^#]*)&[\da-f]+#/i, '$1#');
}

/** node-hid lists every top-level collection as a device of its own. */
export function groupCollections(entries: readonly Device[]): HidDevice[] {
  const devices = new Map<string, HidDevice>();

  for (const entry of entries) {
    const { path, vendorId, productId, serialNumber = '', usagePage = 0, usage = 0 } = entry;
    if (!path) continue;

    // Linux gives a freed path to the next device that comes.
    const key = [interfaceOf(path), vendorId, productId, serialNumber].join(' ');
    const earlier = devices.get(key)?.collections ?? [];
    const collections = [...earlier, { path, usage: usageOn(usagePage, usage) }];
    const name = entry.product?.trim() || 'USB controller';
    const usb = { vendorId, productId, serialNumber, interfaceNumber: entry.interface };
    // A path holds the socket on Windows, and nothing that lasts on macOS.
    devices.set(key, { ...usb, key, name, port: interfaceOf(path), collections });
  }
  return [...devices.values()];
}

/** Unlike opening the device, this needs no permission. */
function readDescriptorFromSysfs(path: string): Promise<Uint8Array> {
  return readFile(`/sys/class/hidraw/${basename(path)}/device/report_descriptor`);
}

/** Linux numbers its nodes in the order of plugging, but sysfs has the socket. */
async function withPortFromSysfs(device: HidDevice): Promise<HidDevice> {
  const link = await readlink(`/sys/class/hidraw/${basename(device.port)}`).catch(() => '');
  return { ...device, port: usbPortOf(link) };
}

async function list(): Promise<HidDevice[]> {
  const devices = groupCollections(await devicesAsync());
  return process.platform === 'linux' ? Promise.all(devices.map(withPortFromSysfs)) : devices;
}

/** This handle writes. The reader opens one of its own, so that neither waits for the other. */
async function open(path: string, readerUrl: URL): Promise<HidConnection> {
  const device = await HIDAsync.open(path, { nonExclusive: true });
  let stopReader: (() => Promise<unknown>) | undefined;

  return {
    listen(onReport, onLost) {
      stopReader = startReader(readerUrl, path, onReport, onLost);
    },
    async write(report) {
      await device.write(Buffer.from(report));
    },
    async close() {
      await Promise.all([stopReader?.(), device.close()]);
    },
  };
}

/** `readerUrl` is that of hid-reader.thread.ts. */
export function nodeHid(readerUrl: URL): HidAccess {
  return {
    list,
    readDescriptor:
      process.platform === 'linux' ? readDescriptorFromSysfs : readDescriptorThroughHidapi,
    open: (path) => open(path, readerUrl),
  };
}
