import { expect, it } from 'vitest';
import { channelLines, formatId } from './channel-lines.ts';

it('writes each line on its coarsest grid, and stacks objects that coincide', () => {
  const lines = channelLines([
    { tick: 192 + 64, channel: '11', id: 36 },
    { tick: 192, channel: '01', id: 1 },
    { tick: 192, channel: '01', id: 2 },
    { tick: 192 + 144, channel: '01', id: 3 },
  ]);
  expect(lines).toEqual(['#00101:01000003', '#00101:02', '#00111:001000']);
});

it('refuses an id past ZZ', () => {
  expect(formatId(1295)).toBe('ZZ');
  expect(() => formatId(1296)).toThrow('no id');
});
