import fc from 'fast-check';
import { expect, it } from 'vitest';
import { damagedBytes, runs, unlessRefused } from '../../app/fuzz.fixture.ts';
import { imageSizeOf } from './image-size.ts';
import { IMAGE_WRITERS } from './images.fixture.ts';

it.each(Object.entries(IMAGE_WRITERS))('reads any size of %s', (_, write) => {
  const side = fc.integer({ min: 1, max: 16_383 });
  const property = fc.property(side, side, (width, height) => {
    expect(imageSizeOf(write(width, height))).toEqual({ width, height });
  });
  fc.assert(property, runs(30));
});

it('gives a damaged image a size or a cause', () => {
  const files = Object.values(IMAGE_WRITERS).map((write) => write(640, 480));
  const property = fc.property(damagedBytes(...files), (file) => {
    const size = unlessRefused(/^it is (not PNG|cut short)/, () => imageSizeOf(file));
    return !size || [size.width, size.height].every((side) => Number.isInteger(side) && side >= 0);
  });
  fc.assert(property, runs(1000));
});
