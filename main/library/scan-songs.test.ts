import { symlinkSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderOf } from '../charts/folder.fixture.ts';
import { scanSongs } from './scan-songs.ts';

const chart = (title, more = '') => `#TITLE ${title}\n#BPM 120\n#00111:01\n${more}`;

async function scan(...folders) {
  const { songs, failures } = await scanSongs(folders);
  const namesOf = (charts) => charts.map(({ path }) => basename(path));
  return { failures, list: songs.map(({ title, charts }) => [title, ...namesOf(charts)]) };
}

describe('a scan', () => {
  it('groups charts into songs: singles before doubles, and easier ones first', async () => {
    const pathOf = folderOf({
      'pack/10/a.bms': chart('Tide [DP]', '#PLAYLEVEL 1\n#00121:01'),
      'pack/10/b.bms': chart('Tide -ANOTHER-', '#PLAYLEVEL 11'),
      'pack/10/c.bms': chart('Tide', '#PLAYLEVEL 3'),
      'pack/9/loose1.bms': chart('One (7keys)'),
      'pack/9/loose2.bms': chart('[Two]'),
      'pack/9/untitled.bms': '#BPM 120\n#00111:01',
    });
    expect((await scan(pathOf(''))).list).toEqual([
      ['One', 'loose1.bms'],
      ['[Two]', 'loose2.bms'],
      ['untitled.bms', 'untitled.bms'],
      ['Tide', 'c.bms', 'b.bms', 'a.bms'],
    ]);
  });

  it('describes a chart, and finds its cover under another spelling', async () => {
    const pathOf = folderOf({
      'a.bms': chart('A', '#STAGEFILE Cover.bmp\n#LNMODE 2\n#00252:0101'),
      'cover.png': 'picture',
    });
    const { songs } = await scanSongs([pathOf('')]);
    expect(songs[0].charts).toMatchObject([
      { noteCount: 3, lengthUs: 5e6, coverPath: pathOf('cover.png') },
    ]);
  });

  it('takes extensions in any case, and passes over hidden and other files', async () => {
    const pathOf = folderOf({
      'A.BME': chart('A'),
      'b.Bml': chart('A'),
      '._A.BME': '\0\x05',
      '.trash/c.bms': chart('C'),
      'readme.txt': chart('D'),
    });
    expect(await scan(pathOf(''))).toEqual({ list: [['A', 'A.BME', 'b.Bml']], failures: [] });
  });

  it('names each broken chart and missing folder, and keeps the rest', async () => {
    const pathOf = folderOf({ 'a.bms': '', 'b.bmson': '{"info":', 'c.bms': chart('C') });
    symlinkSync(pathOf('nowhere'), pathOf('d.bms'));
    const { list, failures } = await scan(pathOf('gone'), pathOf(''));

    expect(list).toEqual([['C', 'c.bms']]);
    expect(failures).toEqual(
      ['gone', 'a.bms', 'b.bmson', 'd.bms'].map((name) =>
        expect.stringContaining(`${pathOf(name)}: `),
      ),
    );
  });

  it('follows links, but no loop and no folder twice', async () => {
    const pathOf = folderOf({ 'songs/a/a.bms': chart('A'), 'elsewhere/b.bms': chart('B') });
    symlinkSync(pathOf('songs'), pathOf('songs/a/up'), 'junction');
    symlinkSync(pathOf('songs/self'), pathOf('songs/self'), 'junction');
    symlinkSync(pathOf('elsewhere'), pathOf('songs/linked'), 'junction');

    expect(await scan(pathOf('songs'), pathOf('songs/a'), pathOf('elsewhere'))).toEqual({
      list: [
        ['A', 'a.bms'],
        ['B', 'b.bms'],
      ],
      failures: [],
    });
  });
});
