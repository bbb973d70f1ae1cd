import { expect, test } from 'vitest';
import { groupCollections } from './node-hid.ts';

function pathsByDevice(paths) {
  const entries = paths.map((path) => ({ path, vendorId: 0xcaff, productId: 0x002e }));
  return groupCollections(entries).map(({ collections }) => collections.map(({ path }) => path));
}

test('collections that share a path are one device', () => {
  expect(pathsByDevice(['/dev/hidraw0', '/dev/hidraw0', '/dev/hidraw1'])).toEqual([
    ['/dev/hidraw0', '/dev/hidraw0'],
    ['/dev/hidraw1'],
  ]);
});

test('on Windows, so are the collections of one interface, but not those of its twin', () => {
  const [keys, lamps, twin] = [
    'Col01#8&2d3f1a&0&0000',
    'Col02#8&2d3f1a&0&0001',
    'Col01#8&77b0c4&0&0000',
  ].map((part) => `\\\\?\\HID#VID_CAFF&PID_002E&MI_00&${part}#{guid}`);

  expect(pathsByDevice([keys, twin, lamps])).toEqual([[keys, lamps], [twin]]);
});
