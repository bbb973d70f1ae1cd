import type { OutputChoice, OutputDevice } from '../../../app/sound/output.ts';
import type { Clock } from '../../../app/timing/clock.ts';
import type { AudioBackend, AudioOutput } from '../audio-output.ts';
import { chooseDevice, NO_DEVICE } from '../choose-device.ts';
import type { DeviceProcesses } from '../device-process/device-processes.ts';
import { DirectOutput } from './output.ts';
import { PortAudio } from './portaudio.ts';

/** PortAudio through koffi, with the stream on this very thread. */
export class DirectBackend implements AudioBackend {
  readonly #processes: DeviceProcesses;
  readonly #clock: Clock;

  constructor(processes: DeviceProcesses, clock: Clock) {
    this.#processes = processes;
    this.#clock = clock;
  }

  listOutputs(choice: OutputChoice): Promise<OutputDevice[]> {
    return this.#processes.list(choice).catch(() => []);
  }

  async open(choice: OutputChoice): Promise<AudioOutput> {
    // A library or a driver that crashes as it starts takes only that process with it.
    if ((await this.#processes.list(choice)).length === 0) throw new Error(NO_DEVICE);
    await this.#processes.retireSpare();

    const portAudio = new PortAudio(choice.library);
    try {
      const device = chooseDevice(choice, portAudio.survey());
      if (device === undefined) throw new Error(NO_DEVICE);
      return new DirectOutput(portAudio, device, choice, this.#clock);
    } catch (error) {
      portAudio.terminate();
      throw error;
    }
  }

  close(): Promise<void> {
    return this.#processes.killAll();
  }
}
