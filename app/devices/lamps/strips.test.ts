import { expect, it } from 'vitest';
import { ddpPackets } from '../../net/ddp.ts';
import { stripPixels } from './strips.ts';

const PLAY = { beat: 5.5, gauge: 0.875, clearFrom: 0.75, judgement: { grade: 'poor', atUs: 0 } };

function coloursOf(role, moment = {}, isReversed = false) {
  const pixels = stripPixels(
    { ledCount: 8, role, isReversed },
    { nowUs: 200_000, inputs: {}, play: PLAY, ...moment },
  );
  return Buffer.from(pixels).toString('hex').match(/.{6}/g);
}

it('shows what its role says', () => {
  expect(coloursOf('gauge').slice(4)).toEqual(['00ffff', '00ffff', 'ff0000', '000000']);
  expect(coloursOf('gauge', {}, true)[0]).toBe('000000');
  expect(coloursOf('beat')[0]).toBe('008000');
  expect(coloursOf('judgement')[0]).toBe('800000');
  expect(coloursOf('judgement', { nowUs: 1e6 })[0]).toBe('000000');

  const inputs = { 'p1.key1': 1, 'p2.turntable': -1 };
  expect(coloursOf('p1-keys', { inputs }).slice(0, 2)).toEqual(['140000', 'ffffff']);
  expect(coloursOf('p2-keys', { inputs })[7]).toBe('ff0000');
});

it('a long one is sent in packets of 480 LEDs, and shown with the last', () => {
  const packets = ddpPackets(new Uint8Array(3 * 500), 15).map((each) => Buffer.from(each));
  expect(packets.map((each) => [each.toString('hex', 0, 10), each.length])).toEqual([
    ['40010b010000000005a0', 1450],
    ['41010b01000005a0003c', 70],
  ]);
});
