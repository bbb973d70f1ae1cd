import koffi from 'koffi';
import type { Pointer } from '../portaudio/c-api.ts';

const CLSID_MM_DEVICE_ENUMERATOR = '{BCDE0395-E52F-467C-8E3D-C4579291692E}';
const IID_MM_DEVICE_ENUMERATOR = '{A95664D2-9614-4F35-A746-DE8DB63617E6}';
const IN_PROCESS = 1;
const RENDER = 0;
/** The role whose default PortAudio takes. */
const MULTIMEDIA = 1;

/** Places in the tables of IUnknown, IMMDeviceEnumerator and IMMDevice. */
const METHODS = { release: 2, getDefaultAudioEndpoint: 4, getId: 5 } as const;

const Release = koffi.proto('uint32_t', ['void *']);
const GetDefaultAudioEndpoint = koffi.proto('int', ['void *', 'int', 'int', koffi.out('void **')]);
const GetId = koffi.proto('int', ['void *', koffi.out('void **')]);

let read: (() => string | null) | undefined;

/** Its endpoint's id, or null if there is none. */
export function windowsDefaultDevice(): string | null {
  read ??= createReader();
  return read();
}

function createReader(): () => string | null {
  const ole = koffi.load('ole32.dll');
  const free = ole.func('void CoTaskMemFree(void *)');
  const parseGuid = ole.func('int IIDFromString(const char16_t *, void *)');
  const create = ole.func('int CoCreateInstance(void *, void *, uint32_t, void *, _Out_ void **)');
  const [classId, interfaceId] = [CLSID_MM_DEVICE_ENUMERATOR, IID_MM_DEVICE_ENUMERATOR].map(
    (text) => {
      const guid = Buffer.alloc(16);
      parseGuid(text, guid);
      return guid;
    },
  );

  // As PortAudio does it on this thread, so that the two agree on the apartment.
  ole.func('int CoInitialize(void *)')(null);
  const enumerator = resultOf((out) => create(classId, null, IN_PROCESS, interfaceId, out));

  return () => {
    const device =
      enumerator &&
      resultOf((out) =>
        call(
          enumerator,
          'getDefaultAudioEndpoint',
          GetDefaultAudioEndpoint,
          RENDER,
          MULTIMEDIA,
          out,
        ),
      );
    if (!device) return null;

    const id = resultOf((out) => call(device, 'getId', GetId, out));
    const text = id ? (koffi.decode(id, 'char16_t', -1) as string) : null;
    free(id);
    call(device, 'release', Release);
    return text;
  };
}

/** What a COM function gives through its last argument, or null if it fails. */
function resultOf(ask: (out: [Pointer | null]) => unknown): Pointer | null {
  const out: [Pointer | null] = [null];
  return ask(out) === 0 ? out[0] : null;
}

function call(
  object: Pointer,
  method: keyof typeof METHODS,
  type: typeof Release,
  ...args: unknown[]
): unknown {
  const table: unknown = koffi.decode(object, 'void *');
  const address: unknown = koffi.decode(table, METHODS[method] * koffi.sizeof('void *'), 'void *');
  return koffi.call(address, type, object, ...args);
}
