import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Limiter } from './limiter.ts';
import { peakOf } from './sounds.fixture.ts';

it('lets no sample reach -0.1 dBFS, however the peaks fall', () => {
  const peak = fc.tuple(
    fc.nat(5000),
    fc.oneof(fc.integer({ min: -300, max: 300 }), fc.constant(1.01)),
  );

  fc.assert(
    fc.property(fc.array(peak, { maxLength: 30 }), (peaks) => {
      const block = new Float32Array(5200).fill(0.97);
      for (const [at, level] of peaks) block[at] = level;

      new Limiter().process(block);
      expect(peakOf(block)).toBeLessThan(10 ** (-0.1 / 20));
    }),
    { seed: 1, numRuns: 200 },
  );
});
