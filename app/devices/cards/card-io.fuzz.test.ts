import fc from 'fast-check';
import { it } from 'vitest';
import { damagedBytes, runs } from '../../fuzz.fixture.ts';
import { cardIn } from './card-io.ts';

it('takes any report for no card, or for the one that its bytes spell', () => {
  const property = fc.property(
    damagedBytes(Uint8Array.of(1, 0xe0, 4, 0, 0, 0, 0, 0, 9)),
    (report) => {
      const card = cardIn([...report]);
      return (
        card === null || (card.length === 16 && card === report.toString('hex', 1).toUpperCase())
      );
    },
  );
  fc.assert(property, runs(300));
});
