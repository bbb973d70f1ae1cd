import { WASAPI, type OutputDevice } from '../../../app/devices/sound/output.ts';
import type { Clock } from '../../../app/rules/timing/clock.ts';
import { stoppedPlaying, type AudioOutput } from '../stream/audio-output.ts';
import { FormatConverter } from '../stream/format-converter.ts';
import { US_PER_FRAME } from '../stream/frames.ts';
import type { WriteTimeline } from '../stream/write-timeline.ts';
import { OUTPUT_UNDERFLOWED } from './c-api.ts';
import type { OpenStream, PortAudio } from './portaudio.ts';
import { timelineFor } from './timeline.ts';

/**
 * A blocking PortAudio stream on the calling thread.
 *
 * Its time is its position: the frames written, less those that the device still has. On every
 * host API but JACK, `Pa_GetStreamTime` is a clock of the system's, which cannot show drift.
 */
export class PortAudioOutput implements AudioOutput {
  readonly device: OutputDevice;
  readonly bufferFrames: number;
  readonly timeline: WriteTimeline;
  readonly latencyUs: number;
  readonly marginUs: number;
  readonly isOutdated: () => boolean;
  readonly #portAudio: PortAudio;
  readonly #stream: OpenStream;
  readonly #converter: FormatConverter;
  readonly #clock: Clock;

  constructor(portAudio: PortAudio, stream: OpenStream, isOutdated: () => boolean, clock: Clock) {
    const { device, format, bufferFrames } = stream;
    this.device = { hostApi: device.hostApi, name: device.name };
    this.bufferFrames = bufferFrames;
    this.timeline = timelineFor(device);
    this.isOutdated = isOutdated;
    this.#portAudio = portAudio;
    this.#stream = stream;
    this.#converter = new FormatConverter(format, bufferFrames);
    this.#clock = clock;

    // PortAudio counts from the moment when there is room for a block, which is a block later.
    // WASAPI alone reports its whole buffer.
    const blockUs = device.hostApi === WASAPI ? 0 : bufferFrames * US_PER_FRAME;
    this.marginUs = stream.latencyUs + blockUs;
    this.latencyUs = Math.round(this.marginUs + this.#converter.delayUs);
  }

  write(block: Float32Array): boolean {
    const { api } = this.#portAudio;
    const { pointer, format } = this.#stream;
    const frames = this.#converter.convert(block);
    const code = api.writeStream(pointer, this.#converter.output, frames);
    const hasUnderflowed = code === OUTPUT_UNDERFLOWED;
    if (!hasUnderflowed) this.#check(code);

    const freeUs = (1e6 * this.#check(api.getStreamWriteAvailable(pointer))) / format.rate;
    const hasSlipped = this.timeline.noteWrite(this.bufferFrames, this.#clock(), freeUs);
    return this.timeline.isSettled && (hasUnderflowed || hasSlipped);
  }

  close(): Promise<void> {
    this.#portAudio.terminate();
    return Promise.resolve();
  }

  #check(result: number): number {
    try {
      return this.#portAudio.check(result);
    } catch (error) {
      throw stoppedPlaying(this.device, error);
    }
  }
}
