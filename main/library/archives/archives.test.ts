import { globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { expect, it } from 'vitest';
import { folderOf } from '../../charts/folder.fixture.ts';
import { nameOfBytes, onDisk } from '../../storage/disk-names.ts';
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

/** RAR 4 with no compression, since no free program writes RAR. */
function rarOf(files: [name: string, text: string][], statedCrc = crc32) {
  const block = (type: number, flags: number, body: Buffer) => {
    const bytes = Buffer.concat([
      Buffer.of(0, 0, type, flags, flags >> 8, body.length + 7, 0),
      body,
    ]);
    bytes.writeUInt16LE(crc32(bytes.subarray(2)) & 0xffff);
    return bytes;
  };
  const entries = files.flatMap(([name, text]) => {
    const fields = Buffer.alloc(25);
    for (const at of [0, 4]) fields.writeUInt32LE(text.length, at);
    fields.writeUInt32LE(statedCrc(text), 9);
    fields.set([20, 0x30, Buffer.byteLength(name), 0, 0x20], 17);
    return [block(0x74, 0x8200, Buffer.concat([fields, Buffer.from(name)])), Buffer.from(text)];
  });
  return Buffer.concat([
    Buffer.from('Rar!\x1a\x07\0'),
    block(0x73, 0, Buffer.alloc(6)),
    ...entries,
  ]);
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

it.each([
  ['needs a password', fixture('password.7z')],
  ['needs a password', fixture('hidden-names.7z')],
  ['cut short', fixture('solid.7z').subarray(0, -9)],
  ['damaged', fixture('solid.7z').fill(0, 40, 60)],
  ['damaged', rarOf([['a.bms', CHART]], () => 1)],
  ['outside its folder', rarOf([['..\\a.bms', CHART]])],
  ['no charts', rarOf([['a.wav', 'la']])],
])('refuses one as "%s"', (cause, bytes) => expect(unpacked(bytes)).rejects.toThrow(cause));
