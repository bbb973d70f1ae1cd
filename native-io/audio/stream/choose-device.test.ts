import { expect, it } from 'vitest';
import { DEFAULT_OUTPUT } from '../../../app/devices/sound/output.ts';
import { chooseDevice } from './choose-device.ts';

const WASAPI = 'Windows WASAPI';
const survey = {
  defaultHostApi: 'MME',
  outputs: [
    { id: 1, hostApi: 'MME', name: 'DAC', isDefault: false },
    { id: 2, hostApi: 'MME', name: 'Speakers', isDefault: true },
    { id: 3, hostApi: WASAPI, name: 'DAC', isDefault: false },
    { id: 4, hostApi: WASAPI, name: 'Speakers', isDefault: true },
  ],
};

it.each([
  [null, null, 4],
  ['MME', null, 2],
  [null, 'DAC', 3],
  [null, 'Unplugged', 4],
  [WASAPI, null, 4],
  [WASAPI, 'DAC', 3],
  [WASAPI, 'Unplugged', 4],
  ['ASIO', 'DAC', 4],
])('for host API %s and device %s picks number %d', (hostApi, device, id) => {
  expect(chooseDevice({ ...DEFAULT_OUTPUT, hostApi, device }, survey).id).toBe(id);
});

it.each([
  [['MME', 'ASIO'], 2],
  [['ASIO', 'MME'], 2],
  [['ASIO'], 4],
])('with a preference for %j picks number %d', (preferredApis, id) => {
  expect(chooseDevice({ ...DEFAULT_OUTPUT, preferredApis }, survey).id).toBe(id);
});

it('picks nothing where there is no output', () => {
  expect(chooseDevice(DEFAULT_OUTPUT, { ...survey, outputs: [] })).toBeUndefined();
});
