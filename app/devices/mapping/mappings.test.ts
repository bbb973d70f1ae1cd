import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { assignIds } from './mappings.ts';

const at = (port, shape = 'usual') => ({ model: 'twin', shape, port });
const KNOWN = { twin: at('left'), 'twin#2': at('right') };

function idsOf(arrivals, known = KNOWN, inUse = []) {
  const ids = assignIds(arrivals, known, inUse);
  return arrivals.map((arrival) => ids.get(arrival));
}

describe('assignIds', () => {
  it('knows twins by their sockets, in whichever order they come', () => {
    expect(idsOf([at('right'), at('left')])).toEqual(['twin#2', 'twin']);
    expect(idsOf([at('right')])).toEqual(['twin#2']);
  });

  it('gives a twin that has moved the id that is left', () => {
    expect(idsOf([at('elsewhere'), at('left')])).toEqual(['twin#2', 'twin']);
    expect(idsOf([at('left')], KNOWN, ['twin'])).toEqual(['twin#2']);
  });

  it('does not take another board with the same USB ids for a known one', () => {
    expect(idsOf([at('left', 'other')])).toEqual(['twin#3']);
  });

  it('never gives one id to two devices', () => {
    const arrival = fc.tuple(fc.constantFrom('left', 'right', ''), fc.constantFrom('usual', 'x'));
    fc.assert(
      fc.property(fc.array(arrival), fc.subarray(['twin', 'twin#2', 'twin#4']), (all, inUse) => {
        const ids = idsOf(
          all.map(([port, shape]) => at(port, shape)),
          KNOWN,
          inUse,
        );
        expect(new Set([...ids, ...inUse]).size).toBe(all.length + inUse.length);
      }),
      { seed: 4 },
    );
  });
});
