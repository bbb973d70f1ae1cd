import koffi from 'koffi';
import { describe, expect, it } from 'vitest';
import { DEFAULT_OUTPUT, WASAPI } from '../../../app/sound/output.ts';
import { INCOMPATIBLE_STREAM_INFO, PaDeviceInfo, PaWasapiStreamInfos } from './c-api.ts';
import { PortAudio } from './portaudio.ts';

const HOSTS = [
  { type: 1, name: 'Windows DirectSound', defaultOutputDevice: 0 },
  { type: 13, name: WASAPI, defaultOutputDevice: 2 },
];
const DEVICES = [
  { name: 'Speakers', hostApi: 0, maxOutputChannels: 2 },
  { name: 'Microphone', hostApi: 1, maxOutputChannels: 0 },
  { name: 'Speakers', hostApi: 1, maxOutputChannels: 2 },
];

/** Answers as the Windows library does, which takes only its own size of WASAPI's structure. */
function windowsLibrary(infoBytes, openCode = 0) {
  const infos = [];
  const api = {
    initialize: () => 0,
    startStream: () => 0,
    getErrorText: (code) => `Error ${code}`,
    getLastHostErrorText: () => 'The device is in use',
    getDefaultHostApi: () => 1,
    getHostApiInfo: (index) => HOSTS[index],
    getDeviceCount: () => DEVICES.length,
    getDeviceInfo: (index) => DEVICES[index],
    openStream(_stream, _input, { hostApiSpecificStreamInfo: info }) {
      if (info.readUInt32LE(0) !== infoBytes) return INCOMPATIBLE_STREAM_INFO;
      infos.push([4, 8, 12].map((offset) => info.readUInt32LE(offset)));
      return openCode;
    },
  };
  const portAudio = new PortAudio('portaudio.dll', () => api);
  const start = (isExclusive) =>
    portAudio.startStream(portAudio.survey().outputs[0], { ...DEFAULT_OUTPUT, isExclusive });
  return { portAudio, infos, start };
}

it('lays its structures out as a 64-bit C compiler does', () => {
  expect(koffi.offsetof(PaDeviceInfo, 'maxOutputChannels')).toBe(24);
  expect(koffi.sizeof(PaDeviceInfo)).toBe(72);
  expect(PaWasapiStreamInfos.map((layout) => koffi.sizeof(layout))).toEqual([56, 72]);
});

describe('on Windows', () => {
  it('offers only outputs that a blocking stream can play on', () => {
    expect(windowsLibrary(56).portAudio.survey().outputs).toEqual([
      { id: 2, hostApi: WASAPI, name: 'Speakers', isDefault: true },
    ]);
  });

  it.each([56, 72])('asks WASAPI for its mode in a structure of %i bytes', (infoBytes) => {
    const { start, infos } = windowsLibrary(infoBytes);
    start(true);
    start(false);
    expect(infos).toEqual([
      [13, 1, 1],
      [13, 1, 64],
    ]);
  });

  it("passes on the host's own words for its error", () => {
    expect(() => windowsLibrary(56, -9999).start(true)).toThrow('The device is in use');
    expect(() => windowsLibrary(56, -9997).start(true)).toThrow('Error -9997');
  });
});

it('names a file that is no PortAudio', () => {
  expect(() => new PortAudio(import.meta.filename)).toThrow('portaudio.test.ts cannot be used');
});
