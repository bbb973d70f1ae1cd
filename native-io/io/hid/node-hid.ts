import { readFile, readlink } from 'node:fs/promises';
import { basename } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { devicesAsync, HIDAsync, type Device } from 'node-hid';
import { usageOn } from '../../../app/hid/usage.ts';
import type { HidAccess, HidConnection, HidDevice } from './hid-access.ts';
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

/** Linux numbers its nodes in the order of plugging, but sysfs has the socket, such as `1-2.4`. */
async function withPortFromSysfs(device: HidDevice): Promise<HidDevice> {
  const link = await readlink(`/sys/class/hidraw/${basename(device.port)}`).catch(() => '');
  return { ...device, port: /\/(\d+-[\d.]+):\d+\.\d+\//.exec(link)?.[1] ?? '' };
}

async function list(): Promise<HidDevice[]> {
  const devices = groupCollections(await devicesAsync());
  return process.platform === 'linux' ? Promise.all(devices.map(withPortFromSysfs)) : devices;
}

const reading = new Set<HIDAsync>();

// A thread that ends while node-hid is reading waits for a next report, which may never come. This
// covers a crash. Termination runs no hook, so close every connection before it.
process.on('exit', () => reading.forEach((device) => device.pause()));

async function open(path: string): Promise<HidConnection> {
  const device = await HIDAsync.open(path, { nonExclusive: true });
  return {
    listen(onReport, onLost) {
      reading.add(device);
      device.on('error', onLost).on('data', onReport);
    },
    async write(report) {
      await device.write(Buffer.from(report));
    },
    async close() {
      // node-hid starts reading a tick after listen(), and throws if it is closed by then.
      await setImmediate();
      reading.delete(device);
      await device.close();
    },
  };
}

export const nodeHid: HidAccess = {
  list,
  readDescriptor:
    process.platform === 'linux' ? readDescriptorFromSysfs : readDescriptorThroughHidapi,
  open,
};
