import fc from 'fast-check';
import { expect, it } from 'vitest';
import { damagedBytes, runs } from '../../fuzz.fixture.ts';
import { COMMANDS, encodeFrame, FrameReader } from './frames.ts';

const FRAME = {
  address: 0x81,
  command: COMMANDS.poll,
  sequence: 0xaa,
  payload: Uint8Array.of(0xff, 0xaa, 0, 1),
};

it('reads the frame that follows a damaged one', () => {
  const property = fc.property(damagedBytes(encodeFrame(FRAME)), (damaged) => {
    const reader = new FrameReader();
    Array.from(reader.read(damaged));
    expect([...reader.read(encodeFrame(FRAME))]).toEqual([FRAME]);
  });
  fc.assert(property, runs(300));
});
