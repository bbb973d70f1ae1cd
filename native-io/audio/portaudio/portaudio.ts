import koffi from 'koffi';
import { messageOf } from '../../../app/errors.ts';
import { WASAPI, type OutputChoice } from '../../../app/sound/output.ts';
import type { DeviceSurvey, NumberedDevice } from '../choose-device.ts';
import { CHANNELS, SAMPLE_RATE } from '../frames.ts';
import { bundledLibrary } from './bundled-library.ts';
import {
  CLIP_OFF,
  DITHER_OFF,
  FLOAT_32,
  HOST_API_TYPE,
  INCOMPATIBLE_STREAM_INFO,
  loadCApi,
  NO_ERROR,
  PaWasapiStreamInfos,
  UNANTICIPATED_HOST_ERROR,
  WASAPI_AUTO_CONVERT,
  WASAPI_EXCLUSIVE,
  type CApi,
  type Pointer,
} from './c-api.ts';

/** These have no blocking streams. DirectSound would even take every write and play none. */
const CALLBACK_ONLY: readonly number[] = [HOST_API_TYPE.directSound, HOST_API_TYPE.wdmKs];

/** What the device holds beyond the block that it is playing. */
const SUGGESTED_BLOCKS = 2;

/** A PortAudio library, from its initialization to its end. The devices are those of its start. */
export class PortAudio {
  readonly api: CApi;

  constructor(library: string | null, load = loadCApi) {
    try {
      this.api = load(library ?? bundledLibrary());
    } catch (error) {
      throw new Error(`${library ?? 'PortAudio'} cannot be used: ${messageOf(error)}`, {
        cause: error,
      });
    }
    this.check(this.api.initialize());
  }

  survey(): DeviceSurvey {
    const { api } = this;
    const outputs: NumberedDevice[] = [];

    for (let id = 0, count = this.check(api.getDeviceCount()); id < count; id++) {
      const { name, hostApi, maxOutputChannels } = api.getDeviceInfo(id);
      const host = api.getHostApiInfo(hostApi);
      if (maxOutputChannels < CHANNELS || CALLBACK_ONLY.includes(host.type)) continue;
      outputs.push({ id, hostApi: host.name, name, isDefault: id === host.defaultOutputDevice });
    }

    const defaultHost = outputs.length > 0 && api.getHostApiInfo(api.getDefaultHostApi());
    return { outputs, defaultHostApi: defaultHost ? defaultHost.name : undefined };
  }

  /** Opens a blocking stream and starts it. */
  startStream(device: NumberedDevice, { bufferFrames, isExclusive }: OutputChoice): Pointer {
    const stream: [Pointer] = [0n];
    let code = NO_ERROR;

    for (const hostInfo of device.hostApi === WASAPI ? wasapiInfos(isExclusive) : [null]) {
      const output = {
        device: device.id,
        channelCount: CHANNELS,
        sampleFormat: FLOAT_32,
        suggestedLatency: (SUGGESTED_BLOCKS * bufferFrames) / SAMPLE_RATE,
        hostApiSpecificStreamInfo: hostInfo,
      };
      // The limiter leaves nothing to clip, and dither would turn silence into noise.
      const flags = CLIP_OFF | DITHER_OFF;
      code = this.api.openStream(
        stream,
        null,
        output,
        SAMPLE_RATE,
        bufferFrames,
        flags,
        null,
        null,
      );
      if (code !== INCOMPATIBLE_STREAM_INFO) break;
    }
    this.check(code);
    this.check(this.api.startStream(stream[0]));
    return stream[0];
  }

  /** This also closes any stream, without waiting for what it has queued. */
  terminate(): void {
    this.api.terminate();
  }

  /** Passes a count through, and throws an error code as PortAudio words it. */
  check(result: number): number {
    if (result >= NO_ERROR) return result;
    const hostText = result === UNANTICIPATED_HOST_ERROR && this.api.getLastHostErrorText();
    throw new Error(hostText || this.api.getErrorText(result));
  }
}

function wasapiInfos(isExclusive: boolean): Buffer[] {
  return PaWasapiStreamInfos.map((layout) => {
    const size = koffi.sizeof(layout);
    const flags = isExclusive ? WASAPI_EXCLUSIVE : WASAPI_AUTO_CONVERT;
    const bytes = Buffer.alloc(size);
    koffi.encode(bytes, layout, { size, hostApiType: HOST_API_TYPE.wasapi, version: 1, flags });
    return bytes;
  });
}
