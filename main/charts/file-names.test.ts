import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { openLibrary } from '../library/library.fixture.ts';
import { SONG_READS } from '../songs/song-reads.ts';
import { bytesOfName, onDisk, pathAsGiven } from '../storage/disk-names.ts';
import { folderOf } from './folder.fixture.ts';
import { loadChart } from './load-chart.ts';
import { SongFolder } from './song-folder.ts';

/** Each has a name whose last byte is that of a backslash, or that another code page cannot read. */
const AUTHORS = {
  cp932: ['ピアノ', '表ソ', 'ド～', '①髙'],
  cp949: ['피아노', '드럼'],
  gbk: ['钢琴', '鼓', '钹', '黑键'],
  big5: ['鋼琴', '功能', '許'],
  cp1252: ['café', 'cafê', 'cœur'],
  'utf-8': ['ピアノ', 'café'],
};

/** Gives each sound's contents, which are its index. */
function found(written: string, names: string[], nameOnDisk: (bytes: Buffer) => Buffer) {
  const pathOf = folderOf({});
  const lines = names.flatMap((name, at) => [
    `#WAV0${at + 1} ${name}.wav`,
    `#00${at + 1}11:0${at + 1}`,
  ]);
  writeFileSync(pathOf('a.bms'), iconv.encode(lines.join('\r\n'), written));

  names.forEach((name, at) => {
    const path = Buffer.concat([
      Buffer.from(`${pathOf('')}/`),
      nameOnDisk(iconv.encode(`${name}.OGG`, written)),
    ]);
    mkdirSync(path.subarray(0, path.lastIndexOf('/')), { recursive: true });
    writeFileSync(path, String(at));
  });
  const folder = new SongFolder(pathOf('a.bms'));
  const paths = loadChart(pathOf('a.bms'), () => 1).chart.sounds.map(({ file }) =>
    folder.findSound(file),
  );
  return paths.map((path) => path && Number(readFileSync(onDisk(path))));
}

describe.runIf(process.platform === 'linux').each(Object.entries(AUTHORS))(
  'a chart in %s',
  (written, names) => {
    const readAs = (encoding: string) => (bytes) => Buffer.from(iconv.decode(bytes, encoding));
    it.each([
      ['rightly', readAs(written)],
      ['as raw bytes', (bytes) => bytes],
      [
        'on English Windows',
        (bytes) => Buffer.from(iconv.decode(bytes, 'cp437').replaceAll('\\', '/')),
      ],
      ['as Cyrillic', readAs('cp866')],
      ['on macOS', (bytes) => Buffer.from(iconv.decode(bytes, 'macintosh').normalize('NFD'))],
    ])('finds its sounds unpacked %s', (_, nameOnDisk) => {
      expect(found(written, names, nameOnDisk)).toEqual([...names.keys()]);
    });
  },
);

it.each([
  ['ド～', 'ド〜'],
  ['ド～', 'ド~'],
  ['ド－1', 'ド−1'],
  ['ド￥', 'ド¥'],
  ['keys\\a', 'keys¥a'],
])('finds %s as %s', (name, onDisk) => {
  expect(found('cp932', [name], () => Buffer.from(`${onDisk}.wav`))).toEqual([0]);
});

it.runIf(process.platform === 'linux')(
  'scans and plays from a folder whose name is raw Shift_JIS',
  async () => {
    const pathOf = folderOf({ 'songs/x': '' });
    const folder = Buffer.concat([Buffer.from(pathOf('songs/')), iconv.encode('潮の歌/', 'cp932')]);
    mkdirSync(folder);
    for (const name of ['譜面.bms', 'a.wav'])
      writeFileSync(
        Buffer.concat([folder, iconv.encode(name, 'cp932')]),
        '#TITLE Tide\n#WAV01 a.wav\n#00111:01',
      );

    const { library, charts } = openLibrary(pathOf);
    await library.scan();
    const [{ path }] = charts();
    expect(SONG_READS.findFirstSounds(path).files.size).toBe(1);
    expect(pathAsGiven(bytesOfName(path).toString())).toBe(path);
  },
);

it.runIf(process.platform === 'linux')(
  'tells raw names apart that are one as Latin-1 without case',
  () => {
    expect(found('cp932', ['ニ', 'カ', 'よ', 'と', 'り', 'な'], (bytes) => bytes)).toEqual([
      0, 1, 2, 3, 4, 5,
    ]);
  },
);
