// The part of libpulse that we call. PulseAudio and PipeWire both answer it.
import koffi from 'koffi';
import { CHANNELS, US_PER_FRAME } from '../stream/frames.ts';
import type { Pointer } from '../portaudio/c-api.ts';

export const FRAME_BYTES = CHANNELS * Float32Array.BYTES_PER_ELEMENT;
export const US_PER_BYTE = US_PER_FRAME / FRAME_BYTES;

export const CONTEXT_STATE = { ready: 4, failed: 5, terminated: 6 } as const;
export const STREAM_STATE = { creating: 1, ready: 2 } as const;
export const NO_AUTOSPAWN = 1;
export const FLOAT_32_LE = 5;
export const OPERATION_RUNNING = 0;
/** The device is asked for a period of one request, and the rest of the buffer waits ahead of it. */
export const EARLY_REQUESTS = 0x4000;
export const SERVERS_CHOICE = 0xffff_ffff;

const SampleSpec = koffi.struct({ format: 'int', rate: 'uint32_t', channels: 'uint8_t' });

const BufferAttr = koffi.struct({
  maxlength: 'uint32_t',
  tlength: 'uint32_t',
  prebuf: 'uint32_t',
  minreq: 'uint32_t',
  fragsize: 'uint32_t',
});

/** Its beginning, which is all that we read. */
const SinkInfo = koffi.struct({
  name: 'const char *',
  index: 'uint32_t',
  description: 'const char *',
  sampleSpec: SampleSpec,
  channelMap: koffi.array('uint32_t', 33),
  ownerModule: 'uint32_t',
  volume: koffi.array('uint32_t', 33),
  mute: 'int',
  monitorSource: 'uint32_t',
  monitorSourceName: 'void *',
  latencyUs: 'uint64_t',
  driver: 'const char *',
});

/** Likewise. */
const TimingInfo = koffi.struct({
  timestamp: koffi.array('long', 2),
  synchronizedClocks: 'int',
  sinkUs: 'uint64_t',
  sourceUs: 'uint64_t',
  transportUs: 'uint64_t',
  playing: 'int',
  isWriteIndexCorrupt: 'int',
  writeIndex: 'int64_t',
  isReadIndexCorrupt: 'int',
  readIndex: 'int64_t',
});

const SinkCallback = koffi.pointer(koffi.proto('void', ['void *', 'void *', 'int', 'void *']));

export interface Sink {
  readonly name: string;
  readonly index: number;
  readonly description: string;
  readonly driver: string | null;
}

/** In bytes. */
export interface BufferSizes {
  readonly maxlength: number;
  /** What the server keeps queued. */
  readonly tlength: number;
  /** What it waits for before it plays, at the start and after running dry. */
  readonly prebuf: number;
  /** The least that it asks for. */
  readonly minreq: number;
  readonly fragsize: number;
}

export interface Timing {
  /** How long the device takes to play what it is given now. */
  readonly sinkUs: number;
  /** The bytes of the stream that it has been given. */
  readonly readIndex: number;
}

export interface PulseApi {
  newLoop(): Pointer;
  freeLoop(loop: Pointer): void;
  getLoopApi(loop: Pointer): Pointer;
  prepare(loop: Pointer, timeoutUs: number): number;
  poll(loop: Pointer): number;
  dispatch(loop: Pointer): number;

  newContext(loopApi: Pointer, name: string, properties: string): Pointer;
  connect(context: Pointer, server: null, flags: number, spawnApi: null): number;
  getContextState(context: Pointer): number;
  getErrorText(context: Pointer): string;
  disconnect(context: Pointer): void;
  freeContext(context: Pointer): void;
  /** Asks for one sink or all. `onSink` gets null after the last; call what is returned then. */
  askForSinks(
    context: Pointer,
    name: string | null,
    onSink: (sink: Sink | null) => void,
  ): () => void;

  newStream(context: Pointer, name: string, spec: object, channelMap: null): Pointer | null;
  connectPlayback(
    stream: Pointer,
    sink: string | null,
    sizes: BufferSizes,
    flags: number,
    volume: null,
    syncStream: null,
  ): number;
  getStreamState(stream: Pointer): number;
  /** Gives an operation, after whose end `getTiming` has the answer. */
  askForTiming(stream: Pointer, callback: null, userData: null): Pointer | null;
  getOperationState(operation: Pointer): number;
  freeOperation(operation: Pointer): void;
  getTiming(stream: Pointer): Timing | null;
  getSinkIndex(stream: Pointer): number;
  getWritableBytes(stream: Pointer): number;
  /** Where in the stream the server last ran dry; -1 if it never has. */
  getUnderflowIndex(stream: Pointer): number;
  write(stream: Pointer, samples: Float32Array, bytes: number, free: null, at: 0, seek: 0): number;
  freeStream(stream: Pointer): void;
}

/** Throws where the system has no libpulse. */
export function loadPulseApi(): PulseApi {
  const pulse = koffi.load('libpulse.so.0');
  const errno = pulse.func('int pa_context_errno(void *)');
  const strerror = pulse.func('const char *pa_strerror(int)');
  const listSinks = pulse.func('pa_context_get_sink_info_list', 'void *', [
    ...['void *', SinkCallback, 'void *'],
  ]);
  const findSink = pulse.func('pa_context_get_sink_info_by_name', 'void *', [
    ...['void *', 'const char *', SinkCallback, 'void *'],
  ]);
  const cancel = pulse.func('void pa_operation_cancel(void *)');
  const freeOperation = pulse.func('void pa_operation_unref(void *)');
  const parseProperties = pulse.func('void *pa_proplist_from_string(const char *)');
  const freeProperties = pulse.func('void pa_proplist_free(void *)');
  const newContext = pulse.func('void *pa_context_new_with_proplist(void *, const char *, void *)');
  const timingInfo = pulse.func('void *pa_stream_get_timing_info(void *)');

  return {
    newLoop: pulse.func('void *pa_mainloop_new()'),
    freeLoop: pulse.func('void pa_mainloop_free(void *)'),
    getLoopApi: pulse.func('void *pa_mainloop_get_api(void *)'),
    prepare: pulse.func('int pa_mainloop_prepare(void *, int)'),
    poll: pulse.func('int pa_mainloop_poll(void *)'),
    dispatch: pulse.func('int pa_mainloop_dispatch(void *)'),

    newContext(loopApi, name, properties) {
      const list: unknown = parseProperties(properties);
      const context = newContext(loopApi, name, list) as Pointer;
      freeProperties(list);
      return context;
    },
    connect: pulse.func('int pa_context_connect(void *, const char *, int, void *)'),
    getContextState: pulse.func('int pa_context_get_state(void *)'),
    getErrorText: (context) => strerror(errno(context)) as string,
    disconnect: pulse.func('void pa_context_disconnect(void *)'),
    freeContext: pulse.func('void pa_context_unref(void *)'),
    askForSinks(context, name, onSink) {
      const callback = koffi.register(
        (_: Pointer, info: Pointer | null) =>
          onSink(info === null ? null : (koffi.decode(info, SinkInfo) as Sink)),
        SinkCallback,
      );
      const operation: unknown =
        name === null
          ? listSinks(context, callback, null)
          : findSink(context, name, callback, null);
      return () => {
        if (operation) for (const end of [cancel, freeOperation]) end(operation);
        koffi.unregister(callback);
      };
    },

    newStream: pulse.func('pa_stream_new', 'void *', [
      ...['void *', 'const char *', koffi.pointer(SampleSpec), 'void *'],
    ]),
    connectPlayback: pulse.func('pa_stream_connect_playback', 'int', [
      ...['void *', 'const char *', koffi.pointer(BufferAttr), 'int', 'void *', 'void *'],
    ]),
    getStreamState: pulse.func('int pa_stream_get_state(void *)'),
    askForTiming: pulse.func('void *pa_stream_update_timing_info(void *, void *, void *)'),
    getOperationState: pulse.func('int pa_operation_get_state(void *)'),
    freeOperation,
    getTiming(stream) {
      const info: unknown = timingInfo(stream);
      return info ? (koffi.decode(info, TimingInfo) as Timing) : null;
    },
    getSinkIndex: pulse.func('uint32_t pa_stream_get_device_index(void *)'),
    getWritableBytes: pulse.func('long pa_stream_writable_size(void *)'),
    getUnderflowIndex: pulse.func('int64_t pa_stream_get_underflow_index(void *)'),
    write: pulse.func('int pa_stream_write(void *, const float *, size_t, void *, int64_t, int)'),
    freeStream: pulse.func('void pa_stream_unref(void *)'),
  };
}
