import { globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { folderOf } from '../../charts/folder.fixture.ts';
import { nameOfBytes, onDisk } from '../../storage/disk-names.ts';
import { rar5Of, rarOf, sevenZipOf } from './by-hand.fixture.ts';
import { listWithSevenZip } from './seven-zip.ts';
import { unpackArchive } from './unpack-archive.ts';

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const CHART = '#TITLE Tide\n#00111:01';

async function unpacked(bytes: Buffer) {
  // The name says nothing of the format, and has what 7-Zip would take for a pattern or a switch.
  const pathOf = folderOf({ '-a* 曲.zip': bytes });
  for (const name of ['songs', 'scratch']) mkdirSync(pathOf(name));
  await unpackArchive(pathOf('-a* 曲.zip'), pathOf('songs'), pathOf('scratch'));
  const names = globSync('*/*', { cwd: pathOf('songs') });
  return Object.fromEntries(
    names.map((name) => [name, readFileSync(pathOf(`songs/${name}`), 'utf8')]),
  );
}

it.each(['deflate64.zip', 'lzma.zip', 'bzip2.zip', 'solid.7z'])(
  'unpacks %s, but not its link',
  async (name) => {
    expect(await unpacked(fixture(name))).toEqual({
      '潮/譜面.bms': expect.stringContaining('#TITLE Tide'),
      '潮/音.wav': 'la '.repeat(2000),
      '潮/empty.txt': '',
    });
  },
);

it('takes no size from a name that has a line separator', async () => {
  const name = 'x\u2028Size = -999999999999';
  const pathOf = folderOf({ 'a.rar': rarOf([[name, 'la']]) });
  expect(await listWithSevenZip(pathOf('a.rar'), 'rar')).toMatchObject([{ bytes: 2 }]);
});

it.runIf(process.platform === 'linux')('unpacks one whose own name is raw Shift_JIS', async () => {
  const pathOf = folderOf({ 'songs/.keep': '', 'scratch/.keep': '' });
  const path = pathOf(nameOfBytes(Buffer.from('\x8b\xc8.rar', 'latin1')));
  writeFileSync(onDisk(path), rarOf([['a.bms', CHART]]));
  expect(await unpackArchive(path, pathOf('songs'), pathOf('scratch'))).toBe(pathOf('songs/曲'));
});

it('unpacks RAR', async () => {
  const files = [
    ['潮\\a.bms', CHART],
    ['潮\\a.wav', 'la'],
  ];
  expect(await unpacked(rarOf(files))).toEqual({ '潮/a.bms': CHART, '潮/a.wav': 'la' });
});

it('unpacks a RAR whose Shift_JIS names have the byte of a backslash', async () => {
  const named = (name: string) => iconv.encode(name, 'cp932');
  const files = [
    [named('海の表情\\ふめん.bms'), CHART],
    [named('海の表情\\ピアノソロ.wav'), 'la'],
  ];
  expect(await unpacked(rarOf(files))).toEqual({
    '海の表情/ふめん.bms': CHART,
    '海の表情/ピアノソロ.wav': 'la',
  });
});

it('unpacks the copies of a RAR 5, and leaves out its links', async () => {
  const rar = rar5Of([
    ['潮/a.wav', 'la'],
    ['潮/soft.wav', 'a.wav', { kind: 'symbolic', target: 'a.wav' }],
    ['潮/hard.wav', 'la', { kind: 'hard', target: '潮/a.wav' }],
    ['潮/b.wav', 'la', { kind: 'copy', target: '潮/a.wav' }],
    ['潮/a.bms', CHART],
  ]);
  expect(await unpacked(rar)).toEqual({ '潮/a.bms': CHART, '潮/a.wav': 'la', '潮/b.wav': 'la' });
});

it.each([
  ['is read-only, as one with an icon is on Windows', 0x11],
  ['has no attributes', null],
])('unpacks a 7z whose folder %s', async (_, attributes) => {
  expect(await unpacked(sevenZipOf('潮', attributes, 'a.bms', CHART))).toEqual({
    '潮/a.bms': CHART,
  });
});

it.each([
  ['needs a password', fixture('password.7z')],
  ['needs a password', fixture('hidden-names.7z')],
  ['cut short', fixture('solid.7z').subarray(0, -9)],
  ['damaged', fixture('solid.7z').fill(0, 40, 60)],
  ['damaged', rarOf([['a.bms', CHART]], () => 1)],
  ['outside its folder', rarOf([['..\\a.bms', CHART]])],
  ['no charts', rarOf([['a.wav', 'la']])],
])('refuses one as "%s"', (cause, bytes) => expect(unpacked(bytes)).rejects.toThrow(cause));
