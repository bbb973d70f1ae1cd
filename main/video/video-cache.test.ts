import { readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { folderOf } from '../charts/folder.fixture.ts';
import { VideoCache } from './video-cache.ts';

test('a source that changes has another place', async () => {
  const pathOf = folderOf({ 'a.mpg': 'one' });
  const cache = new VideoCache(pathOf('cache'));
  const place = await cache.placeOf(pathOf('a.mpg'));
  expect(await cache.placeOf(pathOf('a.mpg'))).toBe(place);
  writeFileSync(pathOf('a.mpg'), 'another');
  expect(await cache.placeOf(pathOf('a.mpg'))).not.toBe(place);
});

test('a copy is not seen before it is whole, and a failure leaves nothing', async () => {
  const pathOf = folderOf({});
  const cache = new VideoCache(pathOf(''));
  const adding = cache.add(pathOf('a.mkv'), async (path) => {
    await writeFile(path, 'half');
    throw new Error(`seen: ${await cache.has(pathOf('a.mkv'))}`);
  });
  await expect(adding).rejects.toThrow('seen: false');
  expect(readdirSync(pathOf(''))).toEqual([]);
});

test('what was played longest ago makes room, as do the leavings of a power cut', async () => {
  const pathOf = folderOf({ 'a.mkv': '1234', 'b.mkv': '1234', 'c.mkv.1.part': '12' });
  utimesSync(pathOf('a.mkv'), 1, 1);
  utimesSync(pathOf('b.mkv'), 2, 2);
  const cache = new VideoCache(pathOf(''), 10);

  await cache.has(pathOf('a.mkv'));
  await cache.add(pathOf('d.mkv'), (path) => writeFile(path, '1234'));
  expect(readdirSync(pathOf(''))).toEqual(['a.mkv', 'd.mkv']);
});
