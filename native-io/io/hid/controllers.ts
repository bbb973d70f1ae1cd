import { isDeepStrictEqual } from 'node:util';
import { SIDES, type Side } from '../../../app/chart/lanes.ts';
import { messageOf } from '../../../app/errors.ts';
import type { ControllerStatus } from '../../../app/hid/controller-status.ts';
import { hex16 } from '../../../app/hid/usage.ts';
import type { InputChange } from '../../../app/input/cabinet-input.ts';
import type { Lamps } from '../../../app/input/lamps.ts';
import type { Clock } from '../../../app/timing/clock.ts';
import { Controller } from './controller.ts';
import type { HidAccess, HidDevice } from './hid-access.ts';
import { identifyController, isGameDevice, type ControllerModel } from './identify-controller.ts';

/** hidapi has no hot-plug events. */
const SCAN_INTERVAL_US = 1_000_000;

const NO_SIDE = 'Both sides have a controller. Unplug one of them, then plug this one in again.';

export interface ControllersOptions {
  readonly hid: HidAccess;
  readonly clock: Clock;
  readonly onInput: (change: InputChange) => void;
  /** Called after the first scan, and whenever the list changes. */
  readonly onDevices: (devices: readonly ControllerStatus[]) => void;
}

/** A game device that is plugged in, whether or not it turns out to be of use. */
interface Plugged {
  readonly id: string;
  readonly device: HidDevice;
  /** Until it is settled, each scan tries it again. */
  isSettled: boolean;
  controller?: Controller;
  problem?: string;
}

function settle(plugged: Plugged, problem?: string): void {
  plugged.isSettled = true;
  plugged.problem = problem;
}

function usbIdOf({ vendorId, productId }: HidDevice): string {
  return `${hex16(vendorId)}:${hex16(productId)}`;
}

function explain(error: unknown, device: HidDevice): string {
  // hidapi passes on only the text of errno.
  if (!/permission denied/i.test(messageOf(error))) return messageOf(error);

  return (
    'No permission to open it. Copy assets/udev/70-vblank.rules to /etc/udev/rules.d/, ' +
    `check that it covers ${usbIdOf(device)}, and plug the controller in again.`
  );
}

/** Finds the controllers that are plugged in, gives each a side, reads them and lights them. */
export class Controllers {
  readonly #options: ControllersOptions;
  readonly #plugged = new Map<string, Plugged>();

  /** The id of the controller that each side has, or had last. */
  readonly #owners = new Map<Side, string>();

  #lamps: Lamps = new Set();
  #published: readonly ControllerStatus[] | undefined;
  #nextScanUs = -Infinity;
  #scanning: Promise<void> | undefined;
  #closings: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(options: ControllersOptions) {
    this.#options = options;
  }

  /** Call every few milliseconds. It starts whatever is due and waits for nothing. */
  tick(): void {
    const timeUs = this.#options.clock();
    for (const { controller } of this.#plugged.values()) controller?.tick(timeUs);

    if (this.#isClosed || this.#scanning || timeUs < this.#nextScanUs) return;
    this.#nextScanUs = timeUs + SCAN_INTERVAL_US;
    this.#scanning = this.#scan().then(() => (this.#scanning = undefined));
  }

  setLamps(lamps: Lamps): void {
    this.#lamps = lamps;
    for (const { controller } of this.#plugged.values()) controller?.setLamps(lamps);
  }

  /**
   * Releases every held input, turns the lamps off and closes the devices. Await it before the
   * thread is terminated or the process quits: node-hid hangs both while it is reading.
   */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#scanning;

    for (const plugged of this.#plugged.values()) this.#forget(plugged);
    await this.#closings;
  }

  async #scan(): Promise<void> {
    try {
      this.#takeStock((await this.#options.hid.list()).filter(isGameDevice));
    } catch (error) {
      const problem = `Cannot look for controllers: ${messageOf(error)}`;
      this.#publish([{ id: 'hid', name: 'USB controllers', side: null, problem }]);
      return;
    }

    const found = await this.#identifyUnsettled();

    // A gamepad that happens to be plugged in does not take the first side from a controller.
    found.sort(([, a], [, b]) => Number(a.isGamepad) - Number(b.isGamepad));
    for (const [plugged, model] of found) await this.#connect(plugged, model);

    this.#publish();
  }

  #takeStock(devices: readonly HidDevice[]): void {
    // An open controller is gone when reading fails: a scan that misses it must not end a song.
    for (const [key, plugged] of this.#plugged) {
      const isListed = devices.some((device) => device.key === key);
      if (!isListed && !plugged.controller) this.#forget(plugged);
    }

    for (const device of devices) {
      if (this.#plugged.has(device.key)) continue;
      this.#plugged.set(device.key, { id: this.#idFor(device), device, isSettled: false });
    }
  }

  /** Paths change at every plug, so twins with one serial number, or none, are counted off. */
  #idFor(device: HidDevice): string {
    const name = [usbIdOf(device), device.serialNumber].filter(Boolean).join(':');
    const taken = [...this.#plugged.values()].map(({ id }) => id);

    for (let count = 1; ; count++) {
      const id = count === 1 ? name : `${name}#${count}`;
      if (!taken.includes(id)) return id;
    }
  }

  async #identifyUnsettled(): Promise<[Plugged, ControllerModel][]> {
    const found: [Plugged, ControllerModel][] = [];

    for (const plugged of this.#plugged.values()) {
      if (plugged.isSettled) continue;
      try {
        const model = await identifyController(this.#options.hid, plugged.device);
        if (model) found.push([plugged, model]);
        else settle(plugged);
      } catch (error) {
        plugged.problem = explain(error, plugged.device);
      }
    }
    return found;
  }

  async #connect(plugged: Plugged, model: ControllerModel): Promise<void> {
    const { id, device } = plugged;
    const side = this.#sideFor(id);
    if (side === undefined) {
      // It does not wait in line, or it would take the side of one whose cable slips.
      settle(plugged, NO_SIDE);
      return;
    }

    const { hid, clock, onInput } = this.#options;
    try {
      plugged.controller = await Controller.open({ hid, clock, onInput, id, side, model });
    } catch (error) {
      plugged.problem = explain(error, device);
      return;
    }

    settle(plugged);
    this.#owners.set(side, id);

    plugged.controller.setLamps(this.#lamps);
    plugged.controller.listen(() => {
      this.#forget(plugged);
      this.#publish();
    });
  }

  /** The side it had, else one that nobody had, else any that is free. */
  #sideFor(id: string): Side | undefined {
    const inUse = [...this.#plugged.values()].map(({ controller }) => controller?.side);
    const free = SIDES.filter((side) => !inUse.includes(side));
    return (
      free.find((side) => this.#owners.get(side) === id) ??
      free.find((side) => !this.#owners.has(side)) ??
      free[0]
    );
  }

  #forget(plugged: Plugged): void {
    if (this.#plugged.get(plugged.device.key) !== plugged) return;

    this.#plugged.delete(plugged.device.key);
    this.#closings = Promise.all([this.#closings, plugged.controller?.close()]).then(() => null);
  }

  #publish(more: readonly ControllerStatus[] = []): void {
    const statuses = [...this.#plugged.values()]
      .filter(({ controller, problem }) => controller ?? problem)
      .map(({ id, device, controller, problem }): ControllerStatus => {
        return { id, name: device.name, side: controller?.side ?? null, problem: problem ?? null };
      })
      .concat(more);
    if (this.#isClosed || isDeepStrictEqual(statuses, this.#published)) return;

    this.#published = statuses;
    this.#options.onDevices(statuses);
  }
}
