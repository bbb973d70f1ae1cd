import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Seal } from './seal.ts';

const WANT = { kind: 'want', digest: 'a', pages: [1] };
const [ann, bob, stranger] = [new Seal('TOKYO'), new Seal(' tokyo'), new Seal('OSAKA')];

it('opens a packet once, in any order', () => {
  const packets = [1, 2, 3].map(() => ann.close(bob.id, WANT)).reverse();
  expect(packets.map((packet) => bob.open(packet))).toEqual(
    Array(3).fill({ sender: ann.id, message: WANT }),
  );
  expect(packets.map((packet) => bob.open(packet))).toEqual([null, null, null]);
});

it('opens a packet of more than one Ethernet frame', () => {
  expect(bob.open(ann.close(bob.id, { ...WANT, more: 'x'.repeat(1500) }))).not.toBeNull();
});

it('drops a recording, however many packets have come since', () => {
  const recorded = ann.close(bob.id, WANT);
  expect(bob.open(recorded)).not.toBeNull();
  for (let count = 0; count < 3000; count++) bob.open(ann.close(bob.id, WANT));
  expect(bob.open(recorded)).toBeNull();
  expect(new Seal('TOKYO').open(recorded)).toBeNull();
});

it.each([
  ['with another code', () => stranger.close(bob.id, WANT)],
  ['for someone else', () => ann.close(stranger.id, WANT)],
  ['for anyone, that is no greeting', () => ann.close(null, WANT)],
  ['of its own', () => bob.close(null, { kind: 'hello' })],
  ['that is malformed', () => ann.close(bob.id, { kind: 'want', pages: 'all' })],
  ['that is too large', () => ann.close(bob.id, { ...WANT, more: 'x'.repeat(2800) })],
])('drops a packet %s', (_, packet) => {
  expect(bob.open(packet())).toBeNull();
});

it('drops any packet that has been changed or cut', () => {
  const property = fc.property(fc.nat(), fc.integer({ min: 1, max: 255 }), (place, bits) => {
    const packet = ann.close(bob.id, WANT);
    expect(bob.open(packet.subarray(0, place % packet.length))).toBeNull();
    packet[place % packet.length] ^= bits;
    expect(bob.open(packet)).toBeNull();
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
