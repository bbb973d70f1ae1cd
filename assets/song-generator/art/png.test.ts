import { decode } from 'fast-png';
import { expect, it } from 'vitest';
import { Canvas } from './canvas.ts';
import { AMBER } from './color.ts';
import { encodePngs } from './png.ts';
import { disc } from './shapes.ts';

it('keeps black pure, and edges smooth, in a small palette', () => {
  const canvas = new Canvas(32, 32);
  canvas.draw(disc([0.03, 0.01], 0.5), AMBER);

  const { data, palette } = decode(encodePngs([canvas], 8)[0]);

  expect(palette[data[0]]).toEqual([0, 0, 0]);
  expect(palette[data[16 * 32 + 16]]).toEqual(AMBER.map((part) => expect.closeTo(part, -1)));
  expect(new Set(data).size).toBe(8);
});
