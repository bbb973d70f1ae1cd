import { hex16, type Usage } from '../../../app/devices/hid/usage.ts';

/** A top-level collection. On Windows each has a path of its own; elsewhere they share one. */
export interface HidCollection {
  readonly path: string;
  readonly usage: Usage;
}

/** One HID interface of a device. */
export interface HidDevice {
  /** Tells it from every other that is plugged in now. */
  readonly key: string;
  readonly vendorId: number;
  readonly productId: number;
  /** Empty if it has none. */
  readonly serialNumber: string;
  readonly interfaceNumber: number;
  readonly name: string;
  /** The USB socket, as far as the system tells. */
  readonly port: string;
  readonly collections: readonly HidCollection[];
}

export function usbIdOf(device: Pick<HidDevice, 'vendorId' | 'productId'>): string {
  return `${hex16(device.vendorId)}:${hex16(device.productId)}`;
}

/** The socket, such as `1-2.4`, in a path of Linux's sysfs. Empty if the device is not on USB. */
export function usbPortOf(sysfsPath: string): string {
  return /\/(\d+-[\d.]+):\d+\.\d+\//.exec(sysfsPath)?.[1] ?? '';
}

export interface HidConnection {
  /** Starts reading. `onLost` is called when the device can no longer be read. */
  listen(onReport: (report: Uint8Array, timeUs: number) => void, onLost: () => void): void;
  write(report: Uint8Array): Promise<void>;
  close(): Promise<void>;
}

/** The system's HID devices. Nothing here blocks the calling thread. */
export interface HidAccess {
  list(): Promise<readonly HidDevice[]>;
  readDescriptor(path: string): Promise<Uint8Array>;
  open(path: string): Promise<HidConnection>;
}
