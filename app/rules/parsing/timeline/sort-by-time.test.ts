import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sortedByTime } from './sort-by-time.ts';

it('gives the order of a stable sort', () => {
  const property = fc.property(fc.array(fc.nat(20), { size: 'medium' }), (times) => {
    const items = times.map((timeUs, index) => ({ timeUs, index }));
    expect(sortedByTime(items)).toEqual(items.toSorted((a, b) => a.timeUs - b.timeUs));
  });
  fc.assert(property, { seed: 1 });
});
