import { expect, it } from 'vitest';
import { chooseDevice, stereoOutputs } from './choose-device.ts';

const outputs = stereoOutputs(
  [
    ['MME', 'Microphone', 0],
    ['MME', 'DAC', 2],
    ['MME', 'Speakers', 2],
    ['WASAPI', 'DAC', 2],
    ['WASAPI', 'Speakers', 8],
  ].map(([hostAPIName, name, maxOutputChannels], id) => ({
    id,
    hostAPIName,
    name,
    maxOutputChannels,
  })),
);
const hostApis = {
  defaultHostAPI: 0,
  HostAPIs: [
    { name: 'MME', defaultOutput: 2 },
    { name: 'WASAPI', defaultOutput: 4 },
  ],
};

it.each([
  [null, null, 2],
  [null, 'DAC', 1],
  [null, 'Microphone', 2],
  ['WASAPI', null, 4],
  ['WASAPI', 'DAC', 3],
  ['WASAPI', 'Unplugged', 4],
  ['ASIO', 'DAC', 2],
])('for host API %s and device %s picks number %d', (hostApi, device, id) => {
  expect(chooseDevice({ hostApi, device, bufferFrames: 128 }, outputs, hostApis)?.id).toBe(id);
});

it('picks nothing where there is no output', () => {
  expect(
    chooseDevice({ hostApi: null, device: null, bufferFrames: 128 }, [], hostApis),
  ).toBeUndefined();
});
