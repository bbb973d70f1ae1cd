import { messageOf } from '../../../app/errors.ts';
import type { OutputChoice, OutputDevice } from '../../../app/sound/output.ts';
import type { Clock } from '../../../app/timing/clock.ts';
import type { AudioOutput } from '../audio-output.ts';
import type { NumberedDevice } from '../choose-device.ts';
import { US_PER_FRAME } from '../frames.ts';
import { WriteTimeline } from '../write-timeline.ts';
import { OUTPUT_UNDERFLOWED, type Pointer } from './c-api.ts';
import type { PortAudio } from './portaudio.ts';

/**
 * A blocking PortAudio stream on the calling thread.
 *
 * Its time is its position: the frames written, less those that the device still has. On every
 * host API but JACK, `Pa_GetStreamTime` is a clock of the system's, which cannot show drift.
 */
export class DirectOutput implements AudioOutput {
  readonly device: OutputDevice;
  readonly latencyUs: number;
  readonly #portAudio: PortAudio;
  readonly #stream: Pointer;
  readonly #clock: Clock;
  readonly #bufferFrames: number;
  readonly #timeline = new WriteTimeline();

  constructor(portAudio: PortAudio, device: NumberedDevice, choice: OutputChoice, clock: Clock) {
    this.device = { hostApi: device.hostApi, name: device.name };
    this.#portAudio = portAudio;
    this.#stream = portAudio.startStream(device, choice);
    this.#clock = clock;
    this.#bufferFrames = choice.bufferFrames;

    // PortAudio counts from the moment when there is room for a block, which is a block later.
    const reportedUs = 1e6 * portAudio.api.getOutputLatencySeconds(this.#stream);
    this.latencyUs = Math.round(reportedUs + choice.bufferFrames * US_PER_FRAME);
  }

  nextHeardUs(): number {
    return this.#timeline.lastWriteUs + this.latencyUs;
  }

  write(block: Float32Array): boolean {
    const { api } = this.#portAudio;
    const code = api.writeStream(this.#stream, block, this.#bufferFrames);
    const hasUnderflowed = code === OUTPUT_UNDERFLOWED;
    if (!hasUnderflowed) this.#check(code);

    const freeFrames = this.#check(api.getStreamWriteAvailable(this.#stream));
    const fullAtUs = this.#clock() - freeFrames * US_PER_FRAME;
    const hasSlipped = this.#timeline.noteWrite(this.#bufferFrames, fullAtUs);
    return this.#timeline.isSettled && (hasUnderflowed || hasSlipped);
  }

  close(): Promise<void> {
    this.#portAudio.terminate();
    return Promise.resolve();
  }

  #check(result: number): number {
    try {
      return this.#portAudio.check(result);
    } catch (error) {
      const message = `The sound device "${this.device.name}" stopped playing: ${messageOf(error)}`;
      throw new Error(message, { cause: error });
    }
  }
}
