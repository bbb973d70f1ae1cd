import fc from 'fast-check';
import { expect, it } from 'vitest';
import { runs } from '../../fuzz.fixture.ts';
import { ChangedRegions } from './changed-regions.ts';
import { drawRunsOf } from './draw-runs.ts';
import { QuadList } from './quad-list.ts';

const SIZE = { width: 100, height: 20 };
const PICTURE = { width: 1, height: 1, texture: { id: 1, version: 0 } };
const BLACK = { x: 0, y: 0, w: SIZE.width, h: SIZE.height, colour: 0, blend: 'fill' };

function listOf(boxes) {
  const list = new QuadList();
  for (const { x, y, w, h, ...more } of [BLACK, ...boxes])
    Object.assign(list.add(PICTURE), { left: x, top: y, right: x + w, bottom: y + h, ...more });
  return list;
}

/** A pixel is the colours that show in it, in their order. */
function paint(pixels: string[], { quads }: QuadList, { firstQuad, ...region }) {
  for (const { left, top, right, bottom, colour, blend } of quads.slice(firstQuad)) {
    for (let y = Math.max(top, region.top); y < Math.min(bottom, region.bottom, SIZE.height); y++)
      for (let x = Math.max(left, region.left); x < Math.min(right, region.right, SIZE.width); x++)
        pixels[y * SIZE.width + x] = (blend === 'fill' ? '' : pixels[y * SIZE.width + x]) + colour;
  }
  return pixels;
}

it('drawing only what has changed, in runs, gives the same picture as drawing all', () => {
  const box = fc.record({
    x: fc.nat(99),
    y: fc.nat(19),
    w: fc.nat(60),
    h: fc.nat(15),
    colour: fc.nat(9),
    blend: fc.constantFrom('fill', 'over'),
    isSmooth: fc.boolean(),
  });
  const frames = fc
    .array(box, { minLength: 2 })
    .chain((boxes) => fc.array(fc.shuffledSubarray(boxes)));
  const whole = { left: 0, top: 0, right: SIZE.width, bottom: SIZE.height, firstQuad: 0 };

  const property = fc.property(frames, (each) => {
    const [changes, pixels] = [new ChangedRegions(SIZE), []];
    for (const list of each.map(listOf)) {
      for (const { quad, region } of drawRunsOf(list, changes.find(list)).flatMap(
        ({ pieces }) => pieces,
      ))
        paint(pixels, { quads: [quad] }, { ...region, firstQuad: 0 });
      expect(pixels.join()).toBe(paint([], list, whole).join());
    }
  });
  fc.assert(property, runs(100));
});

it('finds nothing where a frame holds still, or moves only behind something solid', () => {
  const changes = new ChangedRegions(SIZE);
  const frameAt = (x: number) =>
    listOf([
      { x, y: 0, w: 3, h: 3 },
      { ...BLACK, w: 30 },
    ]);
  changes.find(frameAt(0));
  expect(changes.find(frameAt(10))).toEqual([]);
  expect(changes.find(frameAt(60))).toEqual([
    { left: 60, top: 0, right: 63, bottom: 3, firstQuad: 0 },
  ]);
});

it('finds once more what something else has drawn over, as far as it is on the canvas', () => {
  const changes = new ChangedRegions(SIZE);
  changes.find(listOf([]));
  changes.forget({ left: -5, top: 4, right: 4, bottom: 5 });
  changes.forget({ left: 200, top: -9, right: 300, bottom: 99 });
  expect(changes.find(listOf([]))).toEqual([
    { left: 0, top: 3, right: 6, bottom: 6, firstQuad: 0 },
  ]);
  expect(changes.find(listOf([]))).toEqual([]);
});

it('draws quads of one kind together, past others that they do not touch', () => {
  const boxes = [0, 10, 20, 30].map((x) => ({ x, y: 0, w: 5, h: 5, isSmooth: x % 20 === 0 }));
  const list = listOf(boxes);
  const runs = drawRunsOf(list, new ChangedRegions(SIZE).find(list));
  expect(runs.map(({ pieces }) => pieces.map(({ quad }) => quad.left))).toEqual([
    [0],
    [0, 20],
    [10, 30],
  ]);
});
