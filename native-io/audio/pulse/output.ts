import type { OutputDevice } from '../../../app/devices/sound/output.ts';
import type { Clock } from '../../../app/rules/timing/clock.ts';
import { stoppedPlaying, type AudioOutput } from '../stream/audio-output.ts';
import { CHANNELS, SAMPLE_RATE, US_PER_FRAME } from '../stream/frames.ts';
import type { Pointer } from '../portaudio/c-api.ts';
import { WriteTimeline } from '../stream/write-timeline.ts';
import { marginUsOn, planBuffer } from './buffer-plan.ts';
import { FLOAT_32_LE, FRAME_BYTES, STREAM_STATE, type Sink } from './c-api.ts';
import { LatencyMeter } from './latency-meter.ts';
import { DEFAULT_SINK, deviceOf, type SoundServer } from './sound-server.ts';

const SAMPLE_SPEC = { format: FLOAT_32_LE, rate: SAMPLE_RATE, channels: CHANNELS };

export interface ServerStreamPlan {
  readonly sink: Sink;
  /** Then the server routes the stream, as the desktop's own sound settings tell it to. */
  readonly isDefault: boolean;
  readonly bufferFrames: number;
}

/**
 * A stream straight to the sound server, on the calling thread. ALSA's plugin would hide the two
 * things that matter most: the size of the server's buffer, and the moments when it runs dry.
 */
export class ServerOutput implements AudioOutput {
  readonly device: OutputDevice;
  readonly bufferFrames: number;
  readonly marginUs: number;
  timeline = new WriteTimeline();

  readonly #server: SoundServer;
  readonly #plan: ServerStreamPlan;
  readonly #stream: Pointer;
  readonly #clock: Clock;
  readonly #meter: LatencyMeter;
  #routedTo: number;
  #writtenFrames = 0;
  #startUs = NaN;
  #underflowIndex = -1;

  constructor(server: SoundServer, plan: ServerStreamPlan, clock: Clock) {
    const { api, context } = server;
    const { sink, isDefault, bufferFrames } = plan;
    const { sizes, flags, leastDeviceUs } = planBuffer(sink, bufferFrames);
    const marginUs = marginUsOn(sink, sizes, bufferFrames);
    const stream = api.newStream(context, 'Sound', SAMPLE_SPEC, null);
    if (!stream) throw server.error();
    try {
      api.connectPlayback(stream, isDefault ? null : sink.name, sizes, flags, null, null);
      server.waitUntil(() => api.getStreamState(stream) !== STREAM_STATE.creating);
      if (api.getStreamState(stream) !== STREAM_STATE.ready) throw server.error();
    } catch (error) {
      api.freeStream(stream);
      throw error;
    }

    this.device = deviceOf(sink);
    this.bufferFrames = bufferFrames;
    this.marginUs = marginUs;
    this.#server = server;
    this.#plan = plan;
    this.#stream = stream;
    this.#clock = clock;
    this.#meter = new LatencyMeter(api, stream, leastDeviceUs, clock);
    this.#routedTo = api.getSinkIndex(stream);
  }

  get latencyUs(): number {
    return this.#meter.latencyUs;
  }

  isOutdated(): boolean {
    const { sink, isDefault } = this.#plan;
    return this.#server.sinks(isDefault ? DEFAULT_SINK : sink.name)[0]?.index !== sink.index;
  }

  write(block: Float32Array): boolean {
    const server = this.#server;
    const { api } = server;
    try {
      if (api.write(this.#stream, block, block.byteLength, null, 0, 0) < 0) throw server.error();
      server.exchange(0);
      server.waitUntil(this.#hasRoom);
    } catch (error) {
      throw stoppedPlaying(this.device, error);
    }
    if (api.getSinkIndex(this.#stream) !== this.#routedTo) this.#startOver();

    const hasSlipped = this.timeline.noteWrite(this.bufferFrames, this.#clock());
    this.#writtenFrames += this.bufferFrames;
    this.#startUs = this.timeline.lastWriteUs - this.#writtenFrames * US_PER_FRAME;

    const lastIndex = this.#underflowIndex;
    this.#underflowIndex = api.getUnderflowIndex(this.#stream);
    return this.timeline.isSettled && (hasSlipped || this.#underflowIndex !== lastIndex);
  }

  close(): Promise<void> {
    this.#meter.close();
    this.#server.api.freeStream(this.#stream);
    this.#server.close();
    return Promise.resolve();
  }

  readonly #hasRoom = (): boolean => {
    if (this.timeline.isSettled) this.#meter.update(this.#startUs);
    const bytes = this.#server.api.getWritableBytes(this.#stream);
    if (bytes < 0) throw this.#server.error();
    return bytes >= this.bufferFrames * FRAME_BYTES;
  };

  /** The server has moved the stream to a device with a pace and a latency of its own. */
  #startOver(): void {
    this.#routedTo = this.#server.api.getSinkIndex(this.#stream);
    this.timeline = new WriteTimeline();
    this.#meter.startOver();
  }
}
