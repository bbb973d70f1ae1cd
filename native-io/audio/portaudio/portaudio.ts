import koffi from 'koffi';
import { CALLBACK_ONLY_APIS, MME, WASAPI } from '../../../app/devices/sound/output.ts';
import { textOf, UiError } from '../../../app/errors.ts';
import { joined, t } from '../../../app/ui-text.ts';
import type { DeviceSurvey, NumberedDevice } from '../stream/choose-device.ts';
import { MIXER_FORMAT, type DeviceFormat } from '../stream/format-converter.ts';
import { CHANNELS, SAMPLE_RATE } from '../stream/frames.ts';
import { builtInLibrary } from './built-in-library.ts';
import {
  DITHER_OFF,
  FLOAT_32,
  INCOMPATIBLE_STREAM_INFO,
  loadCApi,
  NO_ERROR,
  PaWasapiStreamInfos,
  UNANTICIPATED_HOST_ERROR,
  WASAPI_EXCLUSIVE,
  WASAPI_TYPE,
  type CApi,
  type Pointer,
} from './c-api.ts';

/** What the device holds beyond the block that it is playing. */
const SUGGESTED_BLOCKS = 2;
/** With virtual surround, Windows mixes other channels than the device has. */
const MIX_CHANNELS = [2, 6, 8];

export interface StreamFacts {
  readonly device: NumberedDevice;
  readonly format: DeviceFormat;
  /** At the mixer's rate. */
  readonly bufferFrames: number;
  /** As PortAudio reports it. */
  readonly latencyUs: number;
}

export interface OpenStream extends StreamFacts {
  readonly pointer: Pointer;
}

interface StreamRequest {
  readonly bufferFrames: number;
  readonly suggestedSeconds: number;
  /** Tried in turn. */
  readonly hostInfos: readonly (Buffer | null)[];
  readonly callback: Pointer | null;
}

/** The frames of a device's block that lasts as long as one of the mixer's. */
export function framesIn({ rate }: DeviceFormat, bufferFrames: number): number {
  return Math.round((bufferFrames * rate) / SAMPLE_RATE);
}

/** A PortAudio library, from its initialization to its end. The devices are those of its start. */
export class PortAudio {
  readonly api: CApi;

  constructor(library: string | null, load = loadCApi) {
    const { path, advice } = library === null ? builtInLibrary() : { path: library, advice: '' };
    try {
      this.api = load(path);
    } catch (error) {
      const message = t`${library ?? 'PortAudio'} cannot be used: ${textOf(error)}.`;
      throw new UiError(joined([message, advice], ' '), { cause: error });
    }
    this.check(this.api.initialize());
  }

  survey(streams: 'blocking' | 'callback'): DeviceSurvey {
    const { api } = this;
    const outputs: NumberedDevice[] = [];

    for (let id = 0, count = this.check(api.getDeviceCount()); id < count; id++) {
      const { name, hostApi, maxOutputChannels, defaultSampleRate } = api.getDeviceInfo(id);
      const host = api.getHostApiInfo(hostApi);
      if (maxOutputChannels < CHANNELS) continue;
      // DirectSound would even take every write, and play none.
      if (streams === 'blocking' && CALLBACK_ONLY_APIS.includes(host.name)) continue;

      const ownFormat = { rate: Math.round(defaultSampleRate), channels: maxOutputChannels };
      const isDefault = id === host.defaultOutputDevice;
      outputs.push({ id, hostApi: host.name, name, isDefault, ownFormat });
    }

    const defaultHost = outputs.length > 0 && api.getHostApiInfo(api.getDefaultHostApi());
    return { outputs, defaultHostApi: defaultHost ? defaultHost.name : undefined };
  }

  /** Opens a blocking stream and starts it. */
  startStream(device: NumberedDevice, bufferFrames: number, isExclusive: boolean): OpenStream {
    const leastSeconds =
      device.hostApi === MME ? this.api.getDeviceInfo(device.id).defaultLowOutputLatency : 0;
    const stream = this.#open(device, {
      bufferFrames,
      suggestedSeconds: Math.max(leastSeconds, (SUGGESTED_BLOCKS * bufferFrames) / SAMPLE_RATE),
      hostInfos: isExclusive && device.hostApi === WASAPI ? exclusiveModeInfos() : [null],
      callback: null,
    });
    this.check(this.api.startStream(stream.pointer));
    return stream;
  }

  /** naudiodon tells nothing of its stream, so this opens one just like it, and leaves it stopped. */
  openAsNaudiodon(device: NumberedDevice, bufferFrames: number): StreamFacts {
    const { format, latencyUs } = this.#open(device, {
      bufferFrames,
      suggestedSeconds: this.api.getDeviceInfo(device.id).defaultLowOutputLatency,
      hostInfos: [null],
      callback: this.api.unusedCallback,
    });
    return { device, format, bufferFrames, latencyUs };
  }

  /** This also closes any stream, without waiting for what it has queued. */
  terminate(): void {
    this.api.terminate();
  }

  /** Passes a count through, and throws an error code as PortAudio words it. */
  check(result: number): number {
    if (result >= NO_ERROR) return result;
    throw this.#errorOf(result);
  }

  #errorOf(code: number): Error {
    const hostText = code === UNANTICIPATED_HOST_ERROR && this.api.getLastHostErrorText();
    return new Error(hostText || this.api.getErrorText(code));
  }

  /** If no format opens, the error is that of the likeliest. */
  #open(device: NumberedDevice, request: StreamRequest): OpenStream {
    const { api } = this;
    const { bufferFrames, suggestedSeconds, hostInfos, callback } = request;
    const opened: [Pointer] = [0n];
    let firstError: Error | undefined;

    for (const format of formatsOf(device)) {
      const frames = framesIn(format, bufferFrames);
      let code = INCOMPATIBLE_STREAM_INFO;
      for (const hostApiSpecificStreamInfo of hostInfos) {
        if (code !== INCOMPATIBLE_STREAM_INFO) break;
        const output = {
          device: device.id,
          channelCount: format.channels,
          sampleFormat: FLOAT_32,
          suggestedLatency: suggestedSeconds,
          hostApiSpecificStreamInfo,
        };
        // Dither would turn silence into noise.
        code = api.openStream(
          opened,
          null,
          output,
          format.rate,
          frames,
          DITHER_OFF,
          callback,
          null,
        );
      }
      if (code === NO_ERROR) {
        const latencyUs = 1e6 * api.getOutputLatencySeconds(opened[0]);
        return { pointer: opened[0], device, format, bufferFrames, latencyUs };
      }
      firstError ??= this.#errorOf(code);
    }
    throw firstError!;
  }
}

/** The likeliest first. ALSA calls 44.1 kHz and 32 channels the own format of whatever converts. */
function formatsOf({ hostApi, ownFormat }: NumberedDevice): DeviceFormat[] {
  const { rate } = ownFormat;
  if (hostApi === WASAPI)
    return [ownFormat, ...MIX_CHANNELS.map((channels) => ({ rate, channels }))];

  const stereo = { rate, channels: CHANNELS };
  return hostApi === 'ALSA' ? [MIXER_FORMAT, stereo, ownFormat] : [stereo, ownFormat];
}

function exclusiveModeInfos(): Buffer[] {
  return PaWasapiStreamInfos.map((layout) => {
    const size = koffi.sizeof(layout);
    const bytes = Buffer.alloc(size);
    const info = { size, hostApiType: WASAPI_TYPE, version: 1, flags: WASAPI_EXCLUSIVE };
    koffi.encode(bytes, layout, info);
    return bytes;
  });
}
