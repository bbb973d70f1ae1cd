import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bytesOf } from '../hid/descriptors.fixture.ts';
import { CAPTURED_POLL_REPLY } from './captured.fixture.ts';
import { COMMANDS, encodeFrame, FrameReader } from './frames.ts';

const WATCHDOG = 0x0120;

const frameOf = (address, command, payload) => ({
  address,
  command,
  sequence: 0,
  payload: Uint8Array.from(bytesOf(payload)),
});

// Traffic of a real board, as recorded in the journal of bemanitools.
const CAPTURED = [
  ['aa 00 0001 00 01 00 02', frameOf(0, COMMANDS.assignAddresses, '00')],
  ['aa 00 0001 00 01 01 03', frameOf(0, COMMANDS.assignAddresses, '01')],
  ['aa 01 0002 00 00 03', frameOf(1, COMMANDS.version, '')],
  ['aa 01 0003 00 00 04', frameOf(1, COMMANDS.start, '')],
  ['aa 81 0003 00 01 00 85', frameOf(0x81, COMMANDS.start, '00')],
  ['aa 01 0100 00 01 2d 30', frameOf(1, COMMANDS.init, '2d')],
  ['aa 81 0100 00 01 00 83', frameOf(0x81, COMMANDS.init, '00')],
  ['aa 01 0120 00 02 0000 24', frameOf(1, WATCHDOG, '0000')],
  ['aa 81 0120 00 01 00 a3', frameOf(0x81, WATCHDOG, '00')],
  [`aa 01 0152 00 30 ${'00'.repeat(48)} 84`, frameOf(1, COMMANDS.poll, '00'.repeat(48))],
  [
    `aa 81 0152 00 2e 0000b000f000f0f0 0000000000 02 00 5f 11 ff00 ${'00'.repeat(28)} f3`,
    frameOf(0x81, COMMANDS.poll, CAPTURED_POLL_REPLY),
  ],
];

const byte = fc.oneof(fc.constantFrom(0xaa, 0xff, 0x55, 0), fc.nat(255));
const bytes = (maxLength) => fc.array(byte, { maxLength }).map((all) => Uint8Array.from(all));
const frame = fc.record({
  address: byte,
  command: fc.nat(0xffff),
  sequence: byte,
  payload: bytes(255),
});

const SEEDED = { seed: 2020, numRuns: 500 };

describe('BIO2 frames', () => {
  it.each(CAPTURED)('%s is written and read byte for byte', (hex, captured) => {
    expect(Buffer.from(encodeFrame(captured))).toEqual(bytesOf(hex));
    expect([...new FrameReader().read(bytesOf('aa', hex))]).toEqual([captured]);
  });

  it('escapes the checksum too', () => {
    expect(Buffer.from(encodeFrame(frameOf(0xaa, 0, '')))).toEqual(
      bytesOf('aa ff55 0000 0000 ff55'),
    );
  });

  it('come whole out of any noise, however the bytes are cut up', () => {
    const traffic = fc.array(fc.tuple(bytes(40), frame), { maxLength: 5 });
    fc.assert(
      fc.property(traffic, fc.integer({ min: 1, max: 64 }), (all, size) => {
        const reader = new FrameReader();
        for (const [noise, sent] of all) {
          Array.from(reader.read(noise));
          const wire = encodeFrame(sent);
          const read = [];
          for (let at = 0; at < wire.length; at += size) {
            read.push(...reader.read(wire.subarray(at, at + size)));
          }
          expect(read).toEqual([sent]);
        }
      }),
      SEEDED,
    );
  });

  it('are refused when a byte of the payload is wrong', () => {
    const wire = encodeFrame(frameOf(0x81, COMMANDS.poll, '10'.repeat(46)));
    fc.assert(
      fc.property(fc.nat(45), fc.integer({ min: 0x11, max: 0xa9 }), (at, value) => {
        expect([...new FrameReader().read(wire.with(6 + at, value))]).toEqual(['bad checksum']);
      }),
      SEEDED,
    );
  });
});
