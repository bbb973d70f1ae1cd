import { win32 } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { damagedJson, runs, unlessRefused } from '../../app/fuzz.fixture.ts';
import { parseManifest } from './manifest.ts';

const manifestOf = (...names) =>
  JSON.stringify({
    formatVersion: 1,
    madeAtMs: 0,
    release: '0.1.0',
    files: names.map((name) => ({ name, bytes: 1, sha256: '' })),
  });

it('a manifest is refused with the cause, or names only files within the data folder', () => {
  const way = fc.string({
    unit: fc.constantFrom('..', '../', '..\\', '/', 'C:', 'a'),
    maxLength: 5,
  });
  const texts = fc.oneof(
    damagedJson(manifestOf('records.db', 'songs/a/b.bms')),
    way.map((name) => manifestOf(`songs/${name}`)),
  );

  const property = fc.property(texts, (text) => {
    const manifest = unlessRefused(/is damaged$|newer Vblank|in a backup$|^a backup holds/, () =>
      parseManifest(text),
    );
    for (const { name } of manifest?.files ?? []) {
      expect(win32.join('D:\\data', name)).toMatch(/^D:\\data\\(records\.db$|songs\\)/);
    }
  });
  fc.assert(property, runs(500));
});
