import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { folderOf } from '../../charts/folder.fixture.ts';
import { chart, openLibrary } from '../library.fixture.ts';
import { CENTRAL, zipOf, type Zipped } from './zip.fixture.ts';

function libraryWith(files: Record<string, string | Uint8Array>) {
  const opened = openLibrary(folderOf(files));
  const songs = opened.pathOf('data/songs');
  const unpacked = () => (existsSync(songs) ? readdirSync(songs, { recursive: true }).sort() : []);
  const add = (name: string) => opened.library.addSongs(opened.pathOf(name));
  return { ...opened, unpacked, add };
}

describe('a zip', () => {
  it.each([
    [[], 1],
    [[['kick.wav', 'x']], 0],
  ])('of a chart and %j is said %i times to lack its sounds', async (sounds, count) => {
    const { add, news } = libraryWith({ 'a.zip': await zipOf([['a.bms', chart('A')], ...sounds]) });
    await add('a.zip');
    expect(news.filter(({ kind }) => kind === 'notice')).toHaveLength(count);
  });

  it.each(['cp932', 'utf8'])(
    'with names in %s unpacks, without links or litter',
    async (encoding) => {
      const files: Zipped[] = [
        ['ソング\\', ''],
        ['ソング\\表示.bms', chart('A')],
        ['ソング/link', '../..', 0o120777],
        ['__MACOSX/ソング/._表示.bms', 'x'],
      ];
      const { add, charts, pathOf, unpacked } = libraryWith({
        'a.ZIP': await zipOf(files, encoding),
      });

      expect(await add('a.ZIP')).toEqual({ charts: 1, failures: [] });
      expect(charts()[0].path).toBe(pathOf('data/songs/ソング/表示.bms'));
      expect(unpacked()).toHaveLength(3);
    },
  );

  it.each([
    ['cp949', '새벽의 노래/어려움.bms'],
    ['cp932', '蠍火/a.bms'],
    ['utf8', 'BMS 夜明け/譜面.bms'],
  ])('keeps the names of %s', async (encoding, name) => {
    const { add, charts, pathOf } = libraryWith({
      'a.zip': await zipOf(
        [
          [name, chart('A')],
          [`${name}.wav`, ''],
          [`${name}.png`, ''],
        ],
        encoding,
      ),
    });
    await add('a.zip');
    expect(charts()[0].path).toBe(pathOf(`data/songs/${name}`));
  });

  it('overwrites nothing, and is unpacked again only if files have gone', async () => {
    const zip = await zipOf([
      ['a.bms', chart('New')],
      ['a.bms', chart('Twin')],
    ]);
    const { add, pathOf, titles } = libraryWith({
      'pack.zip': zip,
      'renamed.zip': zip,
      'data/songs/pack/a.bms': chart('Old'),
    });
    await add('pack.zip');
    expect(await add('renamed.zip')).toMatchObject({ charts: 1 });
    expect(readdirSync(pathOf('data/songs'))).toEqual(['pack', 'pack (2)']);
    expect(readFileSync(pathOf('data/songs/pack/a.bms'), 'utf8')).toBe(chart('Old'));
    expect(titles()).toEqual(['New']);

    rmSync(pathOf('data/songs/pack (2)/a.bms'));
    expect(await add('pack.zip')).toMatchObject({ charts: 1 });
    writeFileSync(pathOf('data/songs/pack (3)/a.bms'), '');
    expect(await add('pack.zip')).toMatchObject({ charts: 1 });
  });

  const withChart = (name: string, patch?) =>
    zipOf(
      [
        ['a.bms', chart('A')],
        [name, 'x'],
      ],
      'cp932',
      patch,
    );

  it.each([
    ['outside its folder', () => withChart('../evil.bms')],
    ['outside its folder', () => withChart('a\\..\\..\\evil.bms')],
    ['outside its folder', () => withChart('/evil.bms')],
    ['outside its folder', () => withChart('C:\\evil.bms')],
    [
      'b.wav cannot be unpacked',
      () => withChart('b.wav', (at) => at.writeUInt32LE(1, CENTRAL.crc32)),
    ],
    [
      'b.wav cannot be unpacked',
      () => withChart('b.wav', (at) => at.writeUInt32LE(0, CENTRAL.unpackedSize)),
    ],
    ['times its size', () => withChart('b', (at) => at.writeUInt32LE(2e9, CENTRAL.unpackedSize))],
    ['password', () => withChart('b.wav', (at) => at.writeUInt16LE(1, CENTRAL.flags))],
    ['cut short', async () => (await withChart('b.wav')).subarray(0, 100)],
    ['no charts', () => zipOf([['readme.txt', 'x']])],
    ['no charts', () => zipOf([['pack/.hidden.bms', chart('A')]])],
  ])('leaves nothing behind when refused: %s (%#)', async (cause, make) => {
    const { add, unpacked } = libraryWith({ 'a.zip': await make() });
    await expect(add('a.zip')).rejects.toThrow(new RegExp(`a\\.zip: .*${cause}`));
    expect(unpacked()).toEqual([]);
  });
});
