import { isDeepStrictEqual } from 'node:util';
import { decodeInput } from '../../../app/devices/hid/report-codec.ts';
import type { Control, ReportDescriptor } from '../../../app/devices/hid/report-descriptor.ts';
import { DARKNESS, type Lights } from '../../../app/devices/lamps/lamps.ts';
import { ControlReader, type ReaderListener } from '../../../app/devices/mapping/control-reader.ts';
import type { Attention } from '../../../app/devices/mapping/controller-status.ts';
import { LampReports } from '../../../app/devices/mapping/lamp-reports.ts';
import { EMPTY_LAYOUT, type Layout } from '../../../app/devices/mapping/layout.ts';
import { withPacket } from '../../../app/devices/mapping/packet.ts';
import type { Clock } from '../../../app/rules/timing/clock.ts';
import type { Connection } from './bus.ts';
import { LampWriter } from './lamp-writer.ts';

export interface ControlChange {
  readonly timeUs: number;
  readonly device: string;
  readonly control: string;
  readonly value: number;
}

export interface BoardListener extends ReaderListener {
  /** Hears of every control, bound or not. */
  readonly onControl?: (change: ControlChange) => void;
}

export interface OpenBoardOptions {
  readonly id: string;
  readonly connection: Connection;
  readonly descriptor: ReportDescriptor;
  readonly clock: Clock;
  readonly listener: BoardListener;
  readonly drivesLamps: boolean;
  /** Called for the first report that does not fit the descriptor. */
  onOddReport(fault: string): void;
}

/** The traffic of one open board: its reports become input, and the lights become reports. */
export class OpenBoard {
  /** Since it was last set to 0. */
  reportCount = 0;

  readonly #options: OpenBoardOptions;
  readonly #reader: ControlReader;
  readonly #lampWriter: LampWriter;
  #layout = EMPTY_LAYOUT;
  #descriptor: ReportDescriptor;
  #lampReports: LampReports;
  #lights = DARKNESS;
  #reportUs = 0;
  #hasComplained = false;
  #isClosed = false;

  constructor(options: OpenBoardOptions) {
    this.#options = options;
    this.#reader = new ControlReader(options.id, options.listener);
    this.#lampWriter = new LampWriter(options.connection);
    this.#descriptor = options.descriptor;
    this.#lampReports = new LampReports(options.descriptor);
  }

  configure(layout: Layout, attention: Attention | null): void {
    if (!isDeepStrictEqual(layout.packet, this.#layout.packet)) this.#changePacket(layout);
    this.#layout = layout;
    this.#reader.configure(layout, attention?.isWatched ?? false, this.#options.clock());
    this.#lampReports.configure(layout, attention?.litOutput ?? null);
    this.setLights(this.#lights);
  }

  receive(report: Uint8Array, timeUs: number): void {
    if (this.#isClosed) return;

    this.reportCount++;
    this.#reportUs = timeUs;
    const fault = decodeInput(this.#descriptor, report, this.#set);
    this.#reader.endReport(timeUs);

    if (fault === undefined || this.#hasComplained) return;
    this.#hasComplained = true;
    this.#options.onOddReport(fault);
  }

  tick(timeUs: number): void {
    this.#reader.tick(timeUs);
    this.#lampWriter.tick(timeUs);
  }

  setLights(lights: Lights): void {
    this.#lights = lights;
    this.#writeLamps(lights);
  }

  releaseAll(): void {
    this.#reader.releaseAll(this.#options.clock());
  }

  /** Releases every held input at once, then turns the lamps off and lets go of the device. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.releaseAll();

    this.#lampReports.configure(this.#layout, null);
    const { connection, drivesLamps } = this.#options;
    await this.#lampWriter.finish(drivesLamps ? this.#lampReports.encode(DARKNESS) : []);
    await connection.close().catch(() => undefined);
  }

  #writeLamps(lights: Lights): void {
    if (!this.#options.drivesLamps || this.#isClosed) return;
    this.#lampWriter.set(this.#lampReports.encode(lights), this.#options.clock());
  }

  /** Bound once, so that a report makes no closure. */
  readonly #set = (control: Control, value: number): void => {
    const { id: device, listener } = this.#options;
    const timeUs = this.#reportUs;
    const isNews = this.#reader.set(control, value, timeUs);
    if (isNews) listener.onControl?.({ timeUs, device, control: control.name, value });
  };

  /** What was read or lit by the old names means nothing under the new ones. */
  #changePacket({ packet }: Layout): void {
    this.releaseAll();
    this.#writeLamps(DARKNESS);
    this.#descriptor = withPacket(this.#options.descriptor, packet);
    this.#lampReports = new LampReports(this.#descriptor);
  }
}
