import type { OutputChoice, OutputDevice } from '../../../app/sound/output.ts';
import type { AudioBackend, AudioOutput } from '../audio-output.ts';
import { NO_DEVICE } from '../choose-device.ts';
import type { DeviceProcesses } from '../device-process/device-processes.ts';
import { NaudiodonOutput } from './output.ts';

/** PortAudio through naudiodon, with each stream in a process of its own. */
export class NaudiodonBackend implements AudioBackend {
  readonly #processes: DeviceProcesses;

  constructor(processes: DeviceProcesses) {
    this.#processes = processes;
  }

  listOutputs(choice: OutputChoice): Promise<OutputDevice[]> {
    return this.#processes.list(choice).catch(() => []);
  }

  open(choice: OutputChoice): Promise<AudioOutput> {
    return this.#processes.withSpare(async (spare) => {
      const [device] = await spare.ask({ type: 'open', choice });
      if (device === undefined) throw new Error(NO_DEVICE);

      this.#processes.keepSpare();
      return new NaudiodonOutput(spare, device, choice.bufferFrames);
    });
  }

  close(): Promise<void> {
    return this.#processes.killAll();
  }
}
