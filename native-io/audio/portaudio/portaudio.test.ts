import koffi from 'koffi';
import { describe, expect, it } from 'vitest';
import { WASAPI } from '../../../app/devices/sound/output.ts';
import { builtInLibrary } from './built-in-library.ts';
import { INCOMPATIBLE_STREAM_INFO, PaDeviceInfo, PaWasapiStreamInfos } from './c-api.ts';
import { PortAudio } from './portaudio.ts';

const HOSTS = [
  { type: 1, name: 'Windows DirectSound', defaultOutputDevice: 0 },
  { type: 13, name: WASAPI, defaultOutputDevice: 2 },
];
const STEREO = { rate: 48_000, channels: 2 };
const INVALID_SAMPLE_RATE = -9997;

/**
 * Answers as the Windows library does. It takes only its own size of WASAPI's structure, and only
 * the format that Windows mixes in.
 */
function windowsLibrary({ infoBytes = 56, openCode = 0, own = STEREO, mix = own } = {}) {
  const speakers = {
    name: 'Speakers',
    maxOutputChannels: own.channels,
    defaultSampleRate: own.rate,
  };
  const devices = [
    { ...speakers, hostApi: 0 },
    { name: 'Microphone', hostApi: 1, maxOutputChannels: 0 },
    { ...speakers, hostApi: 1 },
  ];
  const infos = [];
  const api = {
    initialize: () => 0,
    startStream: () => 0,
    getErrorText: (code) => `Error ${code}`,
    getLastHostErrorText: () => 'The device is in use',
    getDefaultHostApi: () => 1,
    getHostApiInfo: (index) => HOSTS[index],
    getDeviceCount: () => devices.length,
    getDeviceInfo: (index) => devices[index],
    getOutputLatencySeconds: () => 0.022,
    openStream(_stream, _input, { channelCount, hostApiSpecificStreamInfo: info }, rate) {
      if (info && info.readUInt32LE(0) !== infoBytes) return INCOMPATIBLE_STREAM_INFO;
      if (rate !== mix.rate || channelCount !== mix.channels) return INVALID_SAMPLE_RATE;
      infos.push(info && [4, 8, 12].map((offset) => info.readUInt32LE(offset)));
      return openCode;
    },
  };
  const portAudio = new PortAudio('portaudio.dll', () => api);
  const start = (isExclusive) =>
    portAudio.startStream(portAudio.survey('blocking').outputs[0], 128, isExclusive);
  return { portAudio, infos, start };
}

it('lays its structures out as a 64-bit C compiler does', () => {
  expect(koffi.offsetof(PaDeviceInfo, 'maxOutputChannels')).toBe(24);
  expect(koffi.sizeof(PaDeviceInfo)).toBe(72);
  expect(PaWasapiStreamInfos.map((layout) => koffi.sizeof(layout))).toEqual([56, 72]);
});

describe('on Windows', () => {
  it('offers only outputs that a blocking stream can play on', () => {
    expect(windowsLibrary().portAudio.survey('blocking').outputs).toMatchObject([
      { id: 2, hostApi: WASAPI, name: 'Speakers', isDefault: true },
    ]);
  });

  it.each([44_100, 48_000, 96_000])('opens a device that is set to %i Hz', (rate) => {
    for (const channels of [2, 6, 8]) {
      const own = { rate, channels };
      expect(windowsLibrary({ own }).start(false).format).toEqual(own);
    }
  });

  it('opens headphones for which Windows mixes surround', () => {
    const mix = { rate: 48_000, channels: 8 };
    expect(windowsLibrary({ mix }).start(false).format).toEqual(mix);
  });

  it.each([56, 72])('asks WASAPI for its mode in a structure of %i bytes', (infoBytes) => {
    const { start, infos } = windowsLibrary({ infoBytes });
    start(true);
    start(false);
    expect(infos).toEqual([[13, 1, 1], null]);
  });

  it("passes on the host's own words for its error", () => {
    expect(() => windowsLibrary({ openCode: -9999 }).start(true)).toThrow('The device is in use');
    expect(() => windowsLibrary({ openCode: -9997 }).start(true)).toThrow('Error -9997');
  });
});

it('names a file that is no PortAudio', () => {
  expect(() => new PortAudio(import.meta.filename)).toThrow('portaudio.test.ts cannot be used');
});

it.each([
  ['win32', 'x64', /naudiodon.portaudio.bin.portaudio_x64\.dll$/],
  ['linux', 'arm64', /^libportaudio\.so\.2$/],
  ['darwin', 'arm64', /^\/opt\/homebrew\//],
])('takes a library of its own architecture on %s %s', (platform, arch, path) => {
  expect(builtInLibrary({ platform, arch }).path).toMatch(path);
});
