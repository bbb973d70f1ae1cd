import type { Side } from '../../../app/chart/lanes.ts';
import { ControllerInput } from '../../../app/hid/controller-input.ts';
import { encodeLamps } from '../../../app/hid/lamp-report.ts';
import type { InputChange } from '../../../app/input/cabinet-input.ts';
import type { Lamps } from '../../../app/input/lamps.ts';
import type { Clock } from '../../../app/timing/clock.ts';
import type { HidAccess, HidConnection } from './hid-access.ts';
import type { ControllerModel } from './identify-controller.ts';
import { LampWriter } from './lamp-writer.ts';

export interface ControllerOptions {
  readonly hid: HidAccess;
  readonly clock: Clock;
  readonly id: string;
  readonly side: Side;
  readonly model: ControllerModel;
  readonly onInput: (change: InputChange) => void;
}

/** One open controller, playing on one side. */
export class Controller {
  readonly side: Side;

  readonly #options: ControllerOptions;
  readonly #input: ControllerInput;
  readonly #inputConnection: HidConnection;
  readonly #lampConnection: HidConnection;
  readonly #lampWriter: LampWriter;
  #isClosed = false;

  static async open(options: ControllerOptions): Promise<Controller> {
    const { hid, model } = options;
    const input = await hid.open(model.path);
    if (!model.lamps || model.lamps.path === model.path)
      return new Controller(options, input, input);

    try {
      return new Controller(options, input, await hid.open(model.lamps.path));
    } catch (error) {
      await input.close();
      throw error;
    }
  }

  private constructor(options: ControllerOptions, input: HidConnection, lamps: HidConnection) {
    const { id, side, model, onInput } = options;
    this.side = side;
    this.#options = options;
    this.#inputConnection = input;
    this.#lampConnection = lamps;
    this.#lampWriter = new LampWriter(lamps);
    this.#input = new ControllerInput({
      descriptor: model.descriptor,
      source: id,
      side,
      mayBeStick: model.isGamepad,
      onInput,
    });
  }

  listen(onLost: () => void): void {
    this.#inputConnection.listen((report) => {
      if (!this.#isClosed) this.#input.receive(report, this.#options.clock());
    }, onLost);
  }

  tick(timeUs: number): void {
    this.#input.tick(timeUs);
    this.#lampWriter.tick(timeUs);
  }

  setLamps(lamps: Lamps): void {
    const report = this.#lampReportFor(lamps);
    if (report) this.#lampWriter.set(report, this.#options.clock());
  }

  /** Releases every held input at once, then turns the lamps off and lets go of the device. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#input.releaseAll(this.#options.clock());

    const lampsOff = this.#lampReportFor(new Set());
    if (lampsOff) await this.#lampWriter.finish(lampsOff);

    const connections = new Set([this.#inputConnection, this.#lampConnection]);
    await Promise.allSettled([...connections].map((connection) => connection.close()));
  }

  #lampReportFor(lit: Lamps): Uint8Array | undefined {
    const { lamps } = this.#options.model;
    return lamps && encodeLamps(lamps.report, this.side, lit);
  }
}
