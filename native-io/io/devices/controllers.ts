import { isDeepStrictEqual } from 'node:util';
import type { ReportDescriptor } from '../../../app/devices/hid/report-descriptor.ts';
import { DARKNESS, type Lights } from '../../../app/devices/lamps/lamps.ts';
import {
  unreadableStatus,
  type Attention,
  type ControllerStatus,
} from '../../../app/devices/mapping/controller-status.ts';
import { sidesOf } from '../../../app/devices/mapping/edit-layout.ts';
import { looksLikeGamepad } from '../../../app/devices/mapping/guess-layout.ts';
import { assignIds, type Arrival, type Mappings } from '../../../app/devices/mapping/mappings.ts';
import type { Profile } from '../../../app/devices/mapping/profile.ts';
import { textOf } from '../../../app/errors.ts';
import { SIDES, type Side } from '../../../app/rules/chart/lanes.ts';
import type { Clock } from '../../../app/rules/timing/clock.ts';
import { english, t } from '../../../app/ui-text.ts';
import type { Board, Bus } from './bus.ts';
import { Controller, type ControllerListener } from './controller.ts';
import { explainFault } from './explain-fault.ts';
import { proposeMapping, shapeText } from './propose-mapping.ts';

/** Neither hidapi nor serialport has hot-plug events. */
const SCAN_INTERVAL_US = 1_000_000;
/** A controller that has been gone for longer was taken away on purpose. */
const AWAITED_US = 300_000_000;

export interface ControllersListener extends ControllerListener {
  /** Called after the first scan, and whenever the list changes. */
  onDevices(devices: readonly ControllerStatus[]): void;
}

export interface ControllersOptions {
  readonly buses: readonly Bus[];
  readonly profiles: readonly Profile[];
  readonly clock: Clock;
  readonly listener: ControllersListener;
  readonly isOnlyListening: boolean;
}

interface Newcomer extends Arrival {
  readonly board: Board;
  readonly descriptor: ReportDescriptor | null;
}

/** Finds what is plugged in, knows it again, and keeps each device in line with its mapping. */
export class Controllers {
  readonly #options: ControllersOptions;
  /** By their boards' keys. */
  readonly #controllers = new Map<string, Controller>();
  /** When each controller that has not come back was lost, by id. */
  readonly #lostAtUs = new Map<string, number>();
  #mappings: Mappings = {};
  #attention: Attention | null = null;
  #lights = DARKNESS;
  /** What could not even be identified. Each scan tries it again. */
  #unreadable: ControllerStatus[] = [];
  #published: readonly ControllerStatus[] | undefined;
  #nextScanUs = -Infinity;
  #scanning: Promise<void> | undefined;
  #closings: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(options: ControllersOptions) {
    this.#options = options;
  }

  follow(mappings: Mappings, attention: Attention | null): void {
    this.#mappings = mappings;
    this.#attention = attention;
    for (const each of this.#controllers.values()) each.follow(mappings[each.id], attention);
    if (this.#published) this.#publish();
  }

  /** Call every few milliseconds. It starts whatever is due and waits for nothing. */
  tick(isInSong = false): void {
    const timeUs = this.#options.clock();
    for (const controller of this.#controllers.values()) controller.tick(timeUs);

    if (this.#isClosed || this.#scanning || timeUs < this.#nextScanUs) return;
    this.#nextScanUs = timeUs + SCAN_INTERVAL_US;
    // On Windows a scan opens every HID device, which holds up their reports.
    if (isInSong && !this.#lacksController(timeUs)) return;
    this.#scanning = this.#scan().then(() => (this.#scanning = undefined));
  }

  /** How many reports the busiest controller has sent since the last call. */
  takeReportCount(): number {
    return Math.max(0, ...[...this.#controllers.values()].map((each) => each.takeReportCount()));
  }

  setLights(lights: Lights): void {
    this.#lights = lights;
    for (const controller of this.#controllers.values()) controller.setLights(lights);
  }

  /** Releases every held input, turns the lamps off and closes the devices. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#scanning;

    for (const controller of this.#controllers.values()) this.#forget(controller);
    await this.#closings;
  }

  #lacksController(timeUs: number): boolean {
    const isAwaited = (lostAtUs: number): boolean => timeUs < lostAtUs + AWAITED_US;
    return !this.#published || [...this.#lostAtUs.values()].some(isAwaited);
  }

  async #scan(): Promise<void> {
    const unreadable: ControllerStatus[] = [];
    const lists = this.#options.buses.map((bus) =>
      bus.list().catch((error: unknown) => {
        unreadable.push(unreadableStatus(t`Controllers`, t`Cannot list them: ${textOf(error)}`));
        return [];
      }),
    );
    const boards = (await Promise.all(lists)).flat();

    // A live controller is gone when reading fails: a scan that misses it must not end a song.
    for (const [key, controller] of this.#controllers) {
      if (boards.some((board) => board.key === key)) controller.retry();
      else if (controller.state !== 'live') this.#forget(controller);
    }

    const newcomers: Newcomer[] = [];
    for (const board of boards.filter(({ key }) => !this.#controllers.has(key))) {
      try {
        // Reading may mean opening, which nobody has asked for of keyboards, mice and the like.
        const descriptor = board.isForGames ? await board.readDescriptor() : null;
        const { model, port } = board;
        newcomers.push({ board, descriptor, model, port, shape: english(shapeText(descriptor)) });
      } catch (error) {
        const { product, usbId } = board.traits;
        unreadable.push(unreadableStatus(product, explainFault(error, usbId)));
      }
    }
    this.#admit(newcomers);

    const hasNews = !this.#published || !isDeepStrictEqual(unreadable, this.#unreadable);
    this.#unreadable = unreadable;
    if (hasNews || newcomers.length > 0) this.#publish();
  }

  #admit(newcomers: readonly Newcomer[]): void {
    const idsInUse = [...this.#controllers.values()].map(({ id }) => id);

    // Those that have a side already come first, and a gamepad that happens to be there last.
    const rank = ([{ descriptor }, id]: [Newcomer, string]): number =>
      id in this.#mappings ? 0 : 1 + Number(descriptor !== null && looksLikeGamepad(descriptor));
    const queue = [...assignIds(newcomers, this.#mappings, idsInUse)].sort(
      (a, b) => rank(a) - rank(b),
    );
    for (const [newcomer, id] of queue) this.#add(id, newcomer);
  }

  #add(id: string, { board, descriptor }: Newcomer): void {
    const { profiles, clock, listener, isOnlyListening } = this.#options;
    const saved = this.#mappings[id];
    const side = (saved && sidesOf(saved.layout)[0]) ?? this.#freeSide();

    const controller: Controller = new Controller({
      ...{ id, board, descriptor, clock, listener, isOnlyListening },
      proposal: descriptor && proposeMapping(board, descriptor, profiles, side),
      onStatusChange: () => this.#onStatusChange(controller),
      onLost: () => this.#onLost(controller),
    });
    this.#controllers.set(board.key, controller);
    controller.setLights(this.#lights);
    controller.follow(saved, this.#attention);
  }

  /** With both taken, it shares the first. */
  #freeSide(): Side {
    const taken = [...this.#controllers.values()].flatMap(({ layout }) => sidesOf(layout));
    return SIDES.find((side) => !taken.includes(side)) ?? 0;
  }

  #onStatusChange({ id, board, state }: Controller): void {
    if (state === 'live' && this.#lostAtUs.delete(id)) {
      this.#options.listener.onNotice(t`${board.traits.product} is back.`);
    }
    this.#publish();
  }

  #onLost(controller: Controller): void {
    this.#lostAtUs.set(controller.id, this.#options.clock());
    this.#forget(controller);
    this.#options.listener.onNotice(t`${controller.board.traits.product} is unplugged.`);
  }

  #forget(controller: Controller): void {
    this.#controllers.delete(controller.board.key);
    this.#closings = Promise.all([this.#closings, controller.dispose()]).then(() => null);
    this.#publish();
  }

  #publish(): void {
    const statuses = [...this.#controllers.values()].map(({ status }) => status);
    statuses.push(...this.#unreadable);
    if (this.#isClosed || isDeepStrictEqual(statuses, this.#published)) return;

    this.#published = statuses;
    this.#options.listener.onDevices(statuses);
  }
}
