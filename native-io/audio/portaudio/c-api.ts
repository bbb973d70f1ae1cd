// The part of portaudio.h and pa_win_wasapi.h that we call. `long` is spelled as the headers
// spell it, since it has 32 bits on Windows and 64 elsewhere.
import koffi from 'koffi';
import { silenceAlsa } from './silence-alsa.ts';

export type Pointer = bigint;

export const NO_ERROR = 0;
export const UNANTICIPATED_HOST_ERROR = -9999;
export const INCOMPATIBLE_STREAM_INFO = -9984;
export const OUTPUT_UNDERFLOWED = -9980;

export const FLOAT_32 = 1;
export const DITHER_OFF = 2;

export const WASAPI_TYPE = 13;
export const WASAPI_EXCLUSIVE = 1 << 0;

const PaHostApiInfo = koffi.struct({
  structVersion: 'int',
  type: 'int',
  name: 'const char *',
  deviceCount: 'int',
  defaultInputDevice: 'int',
  defaultOutputDevice: 'int',
});

export const PaDeviceInfo = koffi.struct({
  structVersion: 'int',
  name: 'const char *',
  hostApi: 'int',
  maxInputChannels: 'int',
  maxOutputChannels: 'int',
  defaultLowInputLatency: 'double',
  defaultLowOutputLatency: 'double',
  defaultHighInputLatency: 'double',
  defaultHighOutputLatency: 'double',
  defaultSampleRate: 'double',
});

const PaHostErrorInfo = koffi.struct({
  hostApiType: 'int',
  errorCode: 'long',
  errorText: 'const char *',
});

const PaStreamParameters = koffi.struct({
  device: 'int',
  channelCount: 'int',
  sampleFormat: 'unsigned long',
  suggestedLatency: 'double',
  hostApiSpecificStreamInfo: 'void *',
});

const PaStreamInfo = koffi.struct({
  structVersion: 'int',
  inputLatency: 'double',
  outputLatency: 'double',
  sampleRate: 'double',
});

/** Only Windows has it, so its `unsigned long` has 32 bits. */
const WASAPI_FIELDS = {
  size: 'uint32_t',
  hostApiType: 'int',
  version: 'uint32_t',
  flags: 'uint32_t',
  channelMask: 'uint32_t',
  hostProcessorOutput: 'void *',
  hostProcessorInput: 'void *',
  threadPriority: 'int',
  streamCategory: 'int',
  streamOption: 'int',
};

/** Up to 19.7, and with the `passthrough` added since. A library refuses any size but its own. */
export const PaWasapiStreamInfos = [
  koffi.struct(WASAPI_FIELDS),
  koffi.struct({ ...WASAPI_FIELDS, passthrough: koffi.array('uint32_t', 4) }),
] as const;

export interface HostApiInfo {
  readonly name: string;
  readonly defaultOutputDevice: number;
}

export interface DeviceInfo {
  readonly name: string;
  readonly hostApi: number;
  readonly maxOutputChannels: number;
  /** In seconds. */
  readonly defaultLowOutputLatency: number;
  readonly defaultSampleRate: number;
}

export interface StreamParameters {
  readonly device: number;
  readonly channelCount: number;
  readonly sampleFormat: number;
  /** In seconds. */
  readonly suggestedLatency: number;
  readonly hostApiSpecificStreamInfo: unknown;
}

export interface CApi {
  initialize(): number;
  terminate(): number;
  getErrorText(code: number): string;
  getLastHostErrorText(): string | null;
  getDefaultHostApi(): number;
  getHostApiInfo(index: number): HostApiInfo;
  getDeviceCount(): number;
  getDeviceInfo(index: number): DeviceInfo;
  /** With no callback, the stream is a blocking one. */
  openStream(
    stream: [Pointer],
    input: null,
    output: StreamParameters,
    sampleRate: number,
    framesPerBuffer: number,
    flags: number,
    callback: Pointer | null,
    userData: null,
  ): number;
  /** Any function will do as the callback of a stream that is never started. */
  readonly unusedCallback: Pointer;
  startStream(stream: Pointer): number;
  getOutputLatencySeconds(stream: Pointer): number;
  writeStream(stream: Pointer, samples: Float32Array, frames: number): number;
  getStreamWriteAvailable(stream: Pointer): number;
}

/** Throws if the file is no PortAudio for this system. */
export function loadCApi(path: string): CApi {
  const library = koffi.load(path);
  if (process.platform === 'linux') silenceAlsa();
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- koffi has no types for what it decodes.
  const reader = <Struct>(prototype: string, type: typeof PaDeviceInfo) => {
    const call = library.func(prototype);
    return (...args: unknown[]): Struct => koffi.decode(call(...args), type) as Struct;
  };
  const hostError = reader<{ errorText: string | null }>(
    'void *Pa_GetLastHostErrorInfo()',
    PaHostErrorInfo,
  );
  const streamInfo = reader<{ outputLatency: number }>(
    'void *Pa_GetStreamInfo(void *)',
    PaStreamInfo,
  );
  const parameters = koffi.pointer(PaStreamParameters);

  return {
    initialize: library.func('int Pa_Initialize()'),
    terminate: library.func('int Pa_Terminate()'),
    getErrorText: library.func('const char *Pa_GetErrorText(int)'),
    getLastHostErrorText: () => hostError().errorText,
    getDefaultHostApi: library.func('int Pa_GetDefaultHostApi()'),
    getHostApiInfo: reader('void *Pa_GetHostApiInfo(int)', PaHostApiInfo),
    getDeviceCount: library.func('int Pa_GetDeviceCount()'),
    getDeviceInfo: reader('void *Pa_GetDeviceInfo(int)', PaDeviceInfo),
    openStream: library.func('Pa_OpenStream', 'int', [
      koffi.out('void **'),
      parameters,
      parameters,
      'double',
      'unsigned long',
      'unsigned long',
      'void *',
      'void *',
    ]),
    unusedCallback: library.symbol('Pa_GetVersion') as Pointer,
    startStream: library.func('int Pa_StartStream(void *)'),
    getOutputLatencySeconds: (stream) => streamInfo(stream).outputLatency,
    writeStream: library.func('int Pa_WriteStream(void *, const float *, unsigned long)'),
    getStreamWriteAvailable: library.func('long Pa_GetStreamWriteAvailable(void *)'),
  };
}
