import { expect, it } from 'vitest';
import { BLANK_STATUS } from '../devices/mapping/controller-status.ts';
import { inOperatorMenu, TestCabinet } from './cabinet.fixture.ts';

const keys = (pin) => Array.from(pin, (digit) => `p1.key${digit}`);
const locked = () => new TestCabinet({ settings: { operatorPin: '1357' } }).boot();

it.each([
  ['2461', '2461'],
  ['2462', null],
])('2461 and then %s set the PIN to %s', (again, pin) => {
  const cabinet = inOperatorMenu().choose('System', 'Set the PIN');
  cabinet.press(...keys('2461'), ...keys(again));
  expect([cabinet.settings.operatorPin, cabinet.screen.name]).toEqual([
    pin,
    pin ? 'operator' : 'pin',
  ]);
});

it('the right PIN opens the menu, until that is left or left alone', () => {
  const opened = () => locked().press('test', ...keys('1357'));
  expect([opened().screen.name, opened().snapshot.isLocked]).toEqual(['operator', false]);
  expect(opened().press('effect').snapshot.isLocked).toBe(true);
  expect(opened().wait(301_000).snapshot.isLocked).toBe(true);
});

it('five wrong PINs bar even the right one for a minute', () => {
  const cabinet = locked();
  for (let tries = 0; tries < 5; tries++) cabinet.press('test', ...keys('2222'));

  expect(cabinet.wait(59_000).press('test').screen.name).toBe('select');
  expect(cabinet.wait(1100).press('test', ...keys('1357')).screen.name).toBe('operator');
});

it('a prompt that nobody answers goes away', () => {
  expect(locked().press('test', 'p1.key1').wait(15_100).screen.name).toBe('select');
});

it.each([
  [null, 'operator', 1],
  ['1357', 'select', 0],
])(
  'with the PIN %s, a new controller leads to %s and a drop adds %i',
  (operatorPin, name, adds) => {
    const cabinet = new TestCabinet({ settings: { operatorPin } }).boot();
    const controllers = [{ ...BLANK_STATUS, id: 'pad', state: 'live', isForGames: true }];
    cabinet.cabinet.onDropped(['songs.zip']);
    cabinet.plugIn(...controllers);

    expect(cabinet.wait(100).screen.name).toBe(name);
    expect(cabinet.requestsOf('addDropped')).toHaveLength(adds);
  },
);

it('the lock covers the song picker, and a coin is no sign of the operator', () => {
  const cabinet = locked()
    .press('test', ...keys('1357'))
    .choose('Event mode', 'Pick the songs');
  cabinet.wait(200_000).insert(1).wait(101_000);
  expect([cabinet.snapshot.isLocked, cabinet.screen.heading]).toEqual([true, null]);
});

it('the lamps do not show a PIN', () => {
  expect(locked().snapshot.lights.hidesPresses).toBe(false);
  expect(locked().press('test').snapshot.lights.hidesPresses).toBe(true);
});
