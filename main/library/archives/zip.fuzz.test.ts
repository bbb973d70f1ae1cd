import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { damagedBytes, runs } from '../../../app/fuzz.fixture.ts';
import { folderOf } from '../../charts/folder.fixture.ts';
import { unpackArchive } from './unpack-archive.ts';
import { zipOf } from './zip.fixture.ts';

/** A zip gives one new folder or an error that names it, and leaves nothing else anywhere. */
function unpacker() {
  const pathOf = folderOf({ 'a/b/c/kept': '' });
  const [zip, songs] = [pathOf('a.zip'), pathOf('a/b/c')];

  return async (bytes) => {
    writeFileSync(zip, bytes);
    const scratch = mkdtempSync(join(songs, 'scratch'));
    const folder = await unpackArchive(zip, songs, scratch).catch((error) => {
      expect(error.message).toMatch(/a\.zip: ./);
    });
    rmSync(scratch, { recursive: true });
    if (folder) {
      expect(dirname(folder)).toBe(songs);
      rmSync(folder, { recursive: true });
    }
    const left = readdirSync(pathOf(''), { recursive: true }).map((path) => basename(path));
    expect(left.sort()).toEqual(['a', 'a.zip', 'b', 'c', 'kept']);
  };
}

it('a zip stays in its folder whatever its names', async () => {
  const unpack = unpacker();
  const unit = fc.constantFrom('..', '.', '/', '/', '\\', 'C:', ' ', 'kept', '表', '.from-zip');
  const names = fc.array(fc.string({ unit, maxLength: 5 }), { minLength: 1, maxLength: 3 });

  const property = fc.asyncProperty(names, async (stems) => {
    await unpack(await zipOf(stems.map((stem) => [`${stem}a.bms`, 'x'])));
  });
  await fc.assert(property, runs(60));
});

it('a damaged zip is unpacked whole or not at all', async () => {
  const zip = await zipOf([
    ['song/a.bms', '#00111:01'],
    ['song/kick.wav', 'x'],
  ]);
  await fc.assert(fc.asyncProperty(damagedBytes(zip), unpacker()), runs(60));
});
