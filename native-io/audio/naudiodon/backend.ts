import type { OutputChoice, OutputDevice } from '../../../app/sound/output.ts';
import type { AudioBackend, AudioOutput } from '../audio-output.ts';
import { DeviceProcess } from './device-process.ts';
import { NaudiodonOutput } from './output.ts';

/** Longer than the pause between two looks for a device, so that one process serves them all. */
const SPARE_LIFETIME_MS = 5000;

/** PortAudio through naudiodon, with each stream in a process of its own. */
export class NaudiodonBackend implements AudioBackend {
  readonly #entry: URL;
  readonly #processes = new Set<DeviceProcess>();
  /** A process that has no stream. Only there does PortAudio look at the devices afresh. */
  #spare: DeviceProcess | null = null;
  #spareTimer: NodeJS.Timeout | undefined;
  #lastTurn: Promise<unknown> = Promise.resolve();

  /** `entry` is a script that calls `serveDevice`. */
  constructor(entry: URL) {
    this.#entry = entry;
  }

  listOutputs(): Promise<OutputDevice[]> {
    return this.#withSpare((spare) => spare.ask({ type: 'list' })).catch(() => []);
  }

  open(choice: OutputChoice): Promise<AudioOutput> {
    return this.#withSpare(async (spare) => {
      const [device] = await spare.ask({ type: 'open', choice });
      if (device === undefined) throw new Error('No sound device was found');

      this.#spare = null;
      return new NaudiodonOutput(spare, device, choice.bufferFrames);
    });
  }

  async close(): Promise<void> {
    await Promise.all([...this.#processes].map((process) => process.kill()));
  }

  #withSpare<T>(use: (spare: DeviceProcess) => Promise<T>): Promise<T> {
    const turn = this.#lastTurn.then(() => {
      clearTimeout(this.#spareTimer);
      this.#spare ??= this.#startProcess();
      return use(this.#spare);
    });

    const retireLater = (): void => {
      this.#spareTimer = setTimeout(() => this.#retireSpare(), SPARE_LIFETIME_MS);
    };
    this.#lastTurn = turn.then(retireLater, retireLater);
    return turn;
  }

  #startProcess(): DeviceProcess {
    const process = new DeviceProcess(this.#entry);
    this.#processes.add(process);
    void process.ended.then(() => {
      this.#processes.delete(process);
      if (this.#spare === process) this.#spare = null;
    });
    return process;
  }

  #retireSpare(): void {
    void this.#spare?.kill();
    this.#spare = null;
  }
}
