import type { OutputChoice, OutputDevice } from '../../../app/devices/sound/output.ts';
import { DeviceProcess } from './device-process.ts';

/** Longer than the pause between two looks for a device, so that one process serves them all. */
const SPARE_LIFETIME_MS = 5000;

/**
 * The processes of one backend. One of them is spare: it has no stream, and only there does
 * PortAudio look at the devices afresh.
 */
export class DeviceProcesses {
  readonly #entry: URL;
  readonly #running = new Set<DeviceProcess>();
  #spare: DeviceProcess | null = null;
  #spareTimer: NodeJS.Timeout | undefined;
  #lastTurn: Promise<unknown> = Promise.resolve();

  /** `entry` is a script that calls `serveDevice`. */
  constructor(entry: URL) {
    this.#entry = entry;
  }

  list(choice: OutputChoice): Promise<OutputDevice[]> {
    return this.withSpare((spare) => spare.ask('list', choice));
  }

  /** Lends the spare, to one user at a time. */
  withSpare<T>(use: (spare: DeviceProcess) => Promise<T>): Promise<T> {
    const turn = this.#lastTurn.then(() => {
      clearTimeout(this.#spareTimer);
      this.#spare ??= this.#start();
      return use(this.#spare);
    });

    const retireLater = (): void => {
      this.#spareTimer = setTimeout(() => void this.retireSpare(), SPARE_LIFETIME_MS);
    };
    this.#lastTurn = turn.then(retireLater, retireLater);
    return turn;
  }

  /** For a spare that has been given a stream. */
  keepSpare(): void {
    this.#spare = null;
  }

  async retireSpare(): Promise<void> {
    const spare = this.#spare;
    this.#spare = null;
    await spare?.kill();
  }

  async killAll(): Promise<void> {
    await Promise.all([...this.#running].map((process) => process.kill()));
  }

  #start(): DeviceProcess {
    const process = new DeviceProcess(this.#entry);
    this.#running.add(process);
    void process.ended.then(() => {
      this.#running.delete(process);
      if (this.#spare === process) this.#spare = null;
    });
    return process;
  }
}
