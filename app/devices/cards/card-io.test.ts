import { expect, it } from 'vitest';
import { CardWatcher, cardIn, sidesOfReaders } from './card-io.ts';

const UID = [0xe0, 4, 1, 0, 0, 0, 0x0a, 0xff];
const REMOVAL = [1, ...Array(8).fill(0)];

it('reads both types of card, and nothing else', () => {
  const reports = [[1, ...UID], [2, ...UID, 0], [3, ...UID], [1, 0xe0], REMOVAL, []];
  expect(reports.map(cardIn)).toEqual([
    'E004010000000AFF',
    'E004010000000AFF',
    null,
    null,
    null,
    null,
  ]);
});

it('tells of a resting card once, and again after it has been away', () => {
  const watcher = new CardWatcher();
  const isNewAt = (seconds: number) => watcher.follow([1, ...UID], seconds * 1e6) !== null;
  expect([0, 3, 6, 11].map(isNewAt)).toEqual([true, false, false, true]);
  watcher.follow(REMOVAL, 11.5e6);
  expect(isNewAt(12)).toBe(true);
});

it.each([
  [
    ['', ''],
    [0, 1],
  ],
  [
    ['CARDIOP2', 'CARDIOP1'],
    [1, 0],
  ],
  [
    ['', 'CARDIOP1'],
    [1, 0],
  ],
  [
    ['CARDIOP1', 'CARDIOP1'],
    [0, 1],
  ],
])('puts readers %j on sides %j', (serialNumbers, sides) => {
  expect(sidesOfReaders(serialNumbers)).toEqual(sides);
});
