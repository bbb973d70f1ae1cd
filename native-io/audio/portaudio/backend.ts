import type { OutputChoice, OutputDevice } from '../../../app/sound/output.ts';
import type { Clock } from '../../../app/timing/clock.ts';
import type { AudioBackend, AudioOutput } from '../audio-output.ts';
import { NO_DEVICE, openChosen } from '../choose-device.ts';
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
      const output = openChosen(
        choice,
        portAudio.survey(),
        (device) => new DirectOutput(portAudio, device, choice, this.#clock),
      );
      if (output === undefined) throw new Error(NO_DEVICE);
      return output;
    } catch (error) {
      portAudio.terminate();
      throw error;
    }
  }

  close(): Promise<void> {
    return this.#processes.killAll();
  }
}
