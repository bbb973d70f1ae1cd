import type { OutputChoice, OutputDevice } from '../../../app/devices/sound/output.ts';
import type { Clock } from '../../../app/rules/timing/clock.ts';
import type { AudioBackend, AudioOutput } from '../stream/audio-output.ts';
import { watchDefaultDevice } from '../default-device/watch.ts';
import type { DeviceProcesses } from '../device-process/device-processes.ts';
import { NaudiodonOutput } from './output.ts';

/** PortAudio through naudiodon, with each stream in a process of its own. */
export class NaudiodonBackend implements AudioBackend {
  readonly #processes: DeviceProcesses;
  readonly #clock: Clock;

  constructor(processes: DeviceProcesses, clock: Clock) {
    this.#processes = processes;
    this.#clock = clock;
  }

  listOutputs(choice: OutputChoice): Promise<OutputDevice[]> {
    return this.#processes.list(choice).catch(() => []);
  }

  open(choice: OutputChoice): Promise<AudioOutput> {
    return this.#processes.withSpare(async (spare) => {
      const isOutdated = watchDefaultDevice(choice, this.#clock);
      const stream = await spare.ask('open', choice);
      this.#processes.keepSpare();
      return new NaudiodonOutput(spare, stream, isOutdated);
    });
  }

  close(): Promise<void> {
    return this.#processes.killAll();
  }
}
