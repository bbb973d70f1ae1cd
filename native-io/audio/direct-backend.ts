import {
  allowsDevice,
  SOUND_SERVER,
  type OutputChoice,
  type OutputDevice,
} from '../../app/devices/sound/output.ts';
import { FIRST_FRAMES } from '../../app/devices/sound/tuning.ts';
import { UiError } from '../../app/errors.ts';
import type { Clock } from '../../app/rules/timing/clock.ts';
import { watchDefaultDevice } from './default-device/watch.ts';
import type { DeviceProcesses } from './device-process/device-processes.ts';
import { PortAudioOutput } from './portaudio/output.ts';
import { PortAudio } from './portaudio/portaudio.ts';
import { firstFramesOn } from './pulse/buffer-plan.ts';
import type { HeldConnection } from './pulse/held-connection.ts';
import { ServerOutput } from './pulse/output.ts';
import { DEFAULT_SINK, deviceOf, SoundServer } from './pulse/sound-server.ts';
import type { AudioBackend, AudioOutput, FramesFor } from './stream/audio-output.ts';
import { chooseDevice, NO_DEVICE } from './stream/choose-device.ts';

/** Streams on this very thread: to Linux's sound server, or through PortAudio. */
export class DirectBackend implements AudioBackend {
  readonly #processes: DeviceProcesses;
  readonly #clock: Clock;
  readonly #held: HeldConnection;

  constructor(processes: DeviceProcesses, clock: Clock, held: HeldConnection) {
    this.#processes = processes;
    this.#clock = clock;
    this.#held = held;
  }

  listOutputs(choice: OutputChoice): Promise<OutputDevice[]> {
    return this.#processes.list(choice).catch(() => []);
  }

  async open(choice: OutputChoice, framesFor: FramesFor): Promise<AudioOutput> {
    const wantsServer = choice.driver === 'automatic' || choice.hostApi === SOUND_SERVER;
    const onServer = wantsServer ? await this.#openOnServer(choice, framesFor) : null;
    return onServer ?? this.#openOnPortAudio(choice, framesFor);
  }

  close(): Promise<void> {
    return this.#processes.killAll();
  }

  /** Null if there is none, or if only PortAudio has the chosen device. */
  async #openOnServer(choice: OutputChoice, framesFor: FramesFor): Promise<AudioOutput | null> {
    const server = SoundServer.connect(this.#clock, this.#held);
    if (!server) return null;
    const isChosen = (device: OutputDevice): boolean => allowsDevice(choice, device);
    let output: AudioOutput | null = null;

    try {
      const sinks = [...server.sinks(DEFAULT_SINK), ...server.sinks()];
      const chosen = sinks.find((sink) => isChosen(deviceOf(sink)));
      const sink = chosen ?? sinks[0];
      if (!sink || (!chosen && (await this.listOutputs(choice)).some(isChosen))) return null;

      const isDefault = !chosen || choice.device === null;
      const bufferFrames = framesFor(deviceOf(sink)) ?? firstFramesOn(sink);
      return (output = new ServerOutput(server, { sink, isDefault, bufferFrames }, this.#clock));
    } finally {
      if (!output) server.close();
    }
  }

  async #openOnPortAudio(choice: OutputChoice, framesFor: FramesFor): Promise<AudioOutput> {
    const isOutdated = watchDefaultDevice(choice, this.#clock);
    // A library or a driver that crashes as it starts takes only that process with it.
    if ((await this.#processes.list(choice)).length === 0) throw new UiError(NO_DEVICE);
    await this.#processes.retireSpare();

    const portAudio = new PortAudio(choice.library);
    try {
      const device = chooseDevice(choice, portAudio.survey('blocking'));
      if (!device) throw new UiError(NO_DEVICE);
      const bufferFrames = framesFor(device) ?? FIRST_FRAMES;
      const stream = portAudio.startStream(device, bufferFrames, choice.isExclusive);
      return new PortAudioOutput(portAudio, stream, isOutdated, this.#clock);
    } catch (error) {
      portAudio.terminate();
      throw error;
    }
  }
}
