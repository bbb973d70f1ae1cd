import { symlinkSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { runs } from '../../app/fuzz.fixture.ts';
import { folderOf } from './folder.fixture.ts';
import { SongFolder } from './song-folder.ts';

it('finds nothing beyond the folder above the song, whatever a chart names', async () => {
  const pathOf = folderOf({ 'a.wav': '', 'song/a.wav': '', 'song/in/a.wav': '' });
  symlinkSync('..', pathOf('song/up'));
  symlinkSync('../a.wav', pathOf('song/out.wav'));
  const folder = new SongFolder(pathOf('song/in/chart.bms'));

  const step = fc.constantFrom('..', '.', '', 'in', 'UP', 'song', 'C:', '%2e%2e', '\0', pathOf(''));
  const steps = fc.array(fc.tuple(step, fc.constantFrom('/', '\\')), { maxLength: 4 });
  const found = new Set();
  const property = fc.asyncProperty(
    steps,
    fc.constantFrom('a', 'A.ogg', 'out'),
    async (way, name) => {
      found.add(folder.findSound(way.flat().join('') + name));
    },
  );
  await fc.assert(property, {
    ...runs(300),
    examples: [
      [[['..', '/']], 'a'],
      [[], 'a'],
    ],
  });
  expect(found).toEqual(new Set([null, pathOf('song/a.wav'), pathOf('song/in/a.wav')]));
});
