import { expect, it } from 'vitest';
import { BLANK_STATUS } from '../devices/mapping/controller-status.ts';
import { inOperatorMenu, TestCabinet } from './cabinet.fixture.ts';

function atModes(coins: number, settings = {}, starts = ['p1.start']) {
  const cabinet = new TestCabinet({ settings: { coinMode: 'pay', ...settings } }).boot();
  return cabinet.insert(coins).press(...starts, 'confirm');
}

const modesOn = ({ screen }: TestCabinet) =>
  screen.modes.map(({ mode, price }) => `${mode}${price}`);

it('a mode can be off, and says what it takes beyond the first credit', () => {
  expect(modesOn(atModes(1, { freeCredits: 0, courseCredits: 0 }))).toEqual([
    'standard',
    'timed+ 1 credit',
  ]);
  expect(modesOn(atModes(2, { freeCredits: 3 }, ['p1.start', 'p2.start']))).toContain(
    'free+ 4 credits',
  );
  expect(modesOn(atModes(0, { coinMode: 'free' }))).toContain('timed');
  expect(modesOn(atModes(1, { isEventOn: true }).type('ANN'))).toEqual(['standard', 'free']);
});

it('a dear mode waits for its coins, and all of them are booked with the first song', () => {
  const cabinet = atModes(1).press('down', 'down', 'confirm');
  expect([cabinet.screen.name, cabinet.said]).toEqual([
    'mode',
    'That takes 1 credit more. Insert coin.',
  ]);
  cabinet.insert(2).press('confirm', 'p1.key1').begin();
  expect(cabinet.model).toMatchObject({ game: { mode: 'timed' }, purse: { coins: 1 } });
  expect(cabinet.requestsOf('book').filter(({ kind }) => kind === 'credit')).toHaveLength(2);
});

it('the timer takes a mode that is paid for, or gives the credit back', () => {
  expect(atModes(1).press('down', 'down').wait(31_000).model.game.mode).toBe('standard');
  const dear = { standardCredits: 2, freeCredits: 2, courseCredits: 2 };
  expect(atModes(1, dear).wait(31_000).model.purse.coins).toBe(1);
});

it.each([
  [[], 2],
  [[[0]], 0],
  [[[0], [0]], 0],
  [[[0], [1]], 2],
])('with controllers on the sides %j there are %i styles', (sides, count) => {
  const controllers = sides.map((each, at) => ({
    ...BLANK_STATUS,
    id: `pad${at}`,
    state: 'live',
    sides: each,
  }));
  expect(atModes(1).facts('machine', { controllers }).screen.styles).toHaveLength(count);
});

it('unspent credits can be cleared', () => {
  const cabinet = inOperatorMenu({ coinMode: 'pay' }).insert(3);
  cabinet.choose('Coin options', 'Clear unspent credits', 'Yes');
  expect(cabinet.model.purse.coins).toBe(0);
  expect(cabinet.requestsOf('book').at(-1)).toMatchObject({ kind: 'cleared', coins: -3 });
});
