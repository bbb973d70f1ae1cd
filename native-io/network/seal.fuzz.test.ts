import fc from 'fast-check';
import { expect, it } from 'vitest';
import { damagedBytes, runs } from '../../app/fuzz.fixture.ts';
import { Seal } from './seal.ts';

it('no damaged packet is opened, or keeps the whole one out', () => {
  const [ann, bob] = [new Seal('TOKYO'), new Seal('TOKYO')];
  const packet = ann.close(bob.id, { kind: 'hello' });

  const property = fc.property(
    damagedBytes(packet),
    (damaged) => damaged.equals(packet) || bob.open(damaged) === null,
  );
  fc.assert(property, runs(500));
  expect(bob.open(packet)).toEqual({ sender: ann.id, message: { kind: 'hello' } });
});
