import { expect, it } from 'vitest';
import { DEFAULT_OUTPUT } from '../../app/sound/output.ts';
import { openChosen } from './choose-device.ts';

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

const idOf = (device) => device.id;

it.each([
  [null, null, 4],
  ['MME', null, 2],
  [null, 'DAC', 1],
  [null, 'Unplugged', 4],
  [WASAPI, null, 4],
  [WASAPI, 'DAC', 3],
  [WASAPI, 'Unplugged', 4],
  ['ASIO', 'DAC', 4],
])('for host API %s and device %s picks number %d', (hostApi, device, id) => {
  expect(openChosen({ ...DEFAULT_OUTPUT, hostApi, device }, survey, idOf)).toBe(id);
});

it.each([
  [['MME', 'ASIO'], 2],
  [['ASIO', 'MME'], 2],
  [['ASIO'], 4],
])('with a preference for %j picks number %d', (preferredApis, id) => {
  expect(openChosen({ ...DEFAULT_OUTPUT, preferredApis }, survey, idOf)).toBe(id);
});

it('picks nothing where there is no output', () => {
  expect(openChosen(DEFAULT_OUTPUT, { ...survey, outputs: [] }, idOf)).toBeUndefined();
});

it('goes on to MME when WASAPI refuses, unless the operator has chosen WASAPI', () => {
  function open({ id, hostApi }) {
    if (hostApi === WASAPI) throw new Error('Invalid sample rate');
    return id;
  }
  expect(openChosen(DEFAULT_OUTPUT, survey, open)).toBe(2);
  expect(() => openChosen({ ...DEFAULT_OUTPUT, hostApi: WASAPI }, survey, open)).toThrow('rate');
});
