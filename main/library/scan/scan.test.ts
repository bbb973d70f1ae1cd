import { mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { inEnglish } from '../../../app/ui-text.fixture.ts';
import { folderOf } from '../../charts/folder.fixture.ts';
import { openDatabase } from '../../database/open-database.ts';
import { chart, DOUBLES, openLibrary, scannedLibrary } from '../library.fixture.ts';
import { ScannerPool } from './scanner-pool.ts';
import { openScanner } from './scanner.ts';

const manySongs = (count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`songs/${n}.bms`, chart(`S${n}`)]));

describe('a scan', () => {
  it('groups charts into songs: singles before doubles, and easier ones first', async () => {
    const { rows } = await scannedLibrary({
      'songs/10/a.bms': chart('Tide [DP]', '#PLAYLEVEL 1', DOUBLES),
      'songs/10/b.bms': chart('TIDE -ANOTHER-', '#PLAYLEVEL 11'),
      'songs/10/c.bms': chart('Tide', '#PLAYLEVEL 3'),
      'songs/9/loose.bms': chart('one (7keys)'),
      'songs/9/untitled.bms': '#BPM 120\n#00111:01',
    });
    expect(
      rows().map((row) => [row.title, ...row.charts.map(({ path }) => basename(path))]),
    ).toEqual([
      ['one', 'loose.bms'],
      ['Tide', 'c.bms', 'b.bms', 'a.bms'],
      ['untitled.bms', 'untitled.bms'],
    ]);
  });

  it('describes a chart', async () => {
    const { charts, pathOf } = await scannedLibrary({
      'songs/曲/譜面.BME': chart('A', '#LNMODE 2', '#00252:0101'),
    });
    const [{ density, ...entry }] = charts();
    expect(entry).toMatchObject({ path: pathOf('songs/曲/譜面.BME'), noteCount: 3, lengthUs: 5e6 });
    expect(density).toHaveLength(48);
    expect([density[0], density[19], density[38]]).toEqual([0, 1, 1]);
  });

  it('lists each failure with its cause, and passes over hidden and other files', async () => {
    const pathOf = folderOf({
      'songs/a.bms': '',
      'songs/b.bmson': '{"info":',
      'songs/c.Bml': chart('C'),
      'songs/._c.bml': '\0\x05',
      'songs/.trash/d.bms': chart('D'),
      'songs/$RECYCLE.BIN/S-1/g.bms': chart('G'),
      'songs/...and then/.59.bms': chart('F'),
      'songs/readme.txt': chart('E'),
    });
    for (const name of ['d.bms', 'pack', 'kick.wav']) {
      symlinkSync(pathOf('nowhere'), pathOf(`songs/${name}`));
    }
    const { library, titles } = openLibrary(pathOf);
    await library.scan();

    expect(titles()).toEqual(['C', 'F']);
    expect(inEnglish(library.summary().failures)).toEqual([
      { file: pathOf('songs/a.bms'), error: 'the file is empty' },
      { file: pathOf('songs/b.bmson'), error: expect.stringContaining('JSON') },
      { file: pathOf('songs/d.bms'), error: expect.stringContaining('link') },
      { file: pathOf('songs/pack'), error: expect.stringContaining('link') },
    ]);
  });

  it('follows links, but no loop, and reads nothing twice where sources overlap', async () => {
    const pathOf = folderOf({
      'songs/z/a.bms': chart('A'),
      'songs/z/bad.bms': '',
      'linked/b.bms': chart('B'),
      'beside/c.bms': chart('C'),
    });
    symlinkSync(pathOf('songs/z'), pathOf('songs/alias'), 'junction');
    symlinkSync(pathOf(''), pathOf('songs/z/up'), 'junction');
    symlinkSync(pathOf('linked'), pathOf('songs/more'), 'junction');
    symlinkSync(pathOf('songs'), pathOf('linked/back'), 'junction');
    const { library, charts, parsed } = openLibrary(pathOf, ['songs', 'songs/z']);
    await library.scan();
    await library.scan();

    expect(charts().map(({ path }) => path)).toEqual(
      ['songs/z/a.bms', 'songs/more/b.bms'].map(pathOf),
    );
    expect(parsed.sort()).toEqual(['a.bms', 'b.bms', 'bad.bms']);
    expect(library.summary().failureCount).toBe(1);
  });

  it('reads only what has changed, and forgets what has gone', async () => {
    const { library, pathOf, parsed, titles } = await scannedLibrary({
      'songs/1/a.bms': chart('A'),
      'songs/1/b.bms': chart('B'),
      'songs/1/bad.bms': '',
      'songs/1/half.bms': '',
      'songs/2/c.bms': chart('C'),
    });
    parsed.length = 0;
    writeFileSync(pathOf('songs/1/half.bms'), chart('Whole'));
    rmSync(pathOf('songs/1/b.bms'));
    rmSync(pathOf('songs/2'), { recursive: true });
    await library.scan();

    expect(parsed).toEqual(['half.bms']);
    expect(titles()).toEqual(['A', 'Whole']);
    expect(library.summary()).toMatchObject({
      chartCount: 2,
      failures: [{ file: pathOf('songs/1/bad.bms') }],
    });
  });

  it('keeps what it has when stopped, and the next does the rest', async () => {
    const pathOf = folderOf(manySongs(40));
    const secondBatch = Promise.withResolvers<void>();
    let batchCount = 0;
    const { library, news, parsed } = openLibrary(pathOf, ['songs'], undefined, (roots) => {
      const scanner = openScanner(roots);
      const read = async (files) => {
        if (++batchCount === 2) await secondBatch.promise;
        return scanner.read(files);
      };
      return { ...scanner, read };
    });

    const scans = [library.scan(), library.scan()];
    await vi.waitUntil(() => library.summary().chartCount > 0, { interval: 5, timeout: 30_000 });
    library.stopScan();
    secondBatch.resolve();
    await Promise.all(scans);
    expect(library.summary().chartCount).toBe(32);
    expect(news.findLast(({ kind }) => kind === 'scan')).toEqual({ kind: 'scan', progress: null });

    parsed.length = 0;
    await library.scan();
    expect([parsed.length, library.summary().chartCount]).toEqual([8, 40]);
  });

  it('runs on threads', async () => {
    const thread = new URL('./scanner.thread.ts', import.meta.url);
    const open = (roots) => new ScannerPool(thread, roots);
    const { library } = openLibrary(folderOf(manySongs(70)), ['songs'], undefined, open);
    await library.scan();
    expect(library.summary().chartCount).toBe(70);
  });

  it('fails, and forgets nothing, if its thread dies', async () => {
    const { db, pathOf } = await scannedLibrary(manySongs(1));
    const thread = new URL('data:text/javascript,throw new Error("broken")');
    const { library } = openLibrary(pathOf, ['songs'], db, (all) => new ScannerPool(thread, all));
    await expect(library.scan()).rejects.toThrow('broken');
    expect(library.summary().chartCount).toBe(1);
  });
});

describe('a source', () => {
  it('is hidden while unplugged, and another copy of a chart takes over', async () => {
    const { library, pathOf, charts, parsed } = await scannedLibrary(
      {
        'songs/a.bms': chart('A'),
        'songs/usb/x/a.bms': chart('A'),
        'songs/usb/x/kick.wav': '',
        'songs/usb/x/b.bms': chart('B'),
        'songs/usb/x/bad.bms': '',
      },
      ['songs', 'songs/usb'],
    );
    const paths = () => charts().map(({ path }) => path);
    const onDrive = ['songs/usb/x/a.bms', 'songs/usb/x/b.bms'].map(pathOf);
    expect(paths()).toEqual(onDrive);
    expect(library.pathsOf(charts()[0].sha256)).toEqual([onDrive[0], pathOf('songs/a.bms')]);

    renameSync(pathOf('songs/usb'), pathOf('away'));
    mkdirSync(pathOf('songs/usb'));
    await library.scan();
    expect(paths()).toEqual([pathOf('songs/a.bms')]);
    expect(library.summary()).toMatchObject({ chartCount: 1, failureCount: 0 });
    expect(library.summary().sources[1]).toMatchObject({ isReachable: false });
    expect(await library.addSongs(pathOf('songs/usb'))).toMatchObject({ charts: 0 });

    parsed.length = 0;
    renameSync(pathOf('away/x'), pathOf('songs/usb/x'));
    await library.scan();
    expect([paths(), parsed]).toEqual([onDrive, []]);
  });

  it.each(['kick.wav', 'sounds/kick.OGG'])(
    'shows the copy beside %s, not a stray one',
    async (sound) => {
      const { pathOf, charts } = await scannedLibrary({
        ...{ 'songs/a.bms': chart('A'), 'songs/tax.pdf': '', 'songs/a.zip': '', 'songs/b.zip': '' },
        ...{ 'songs/A/a.bms': chart('A'), [`songs/A/${sound}`]: '' },
      });
      expect(charts().map(({ path }) => path)).toEqual([pathOf('songs/A/a.bms')]);
    },
  );

  it('is noticed to have gone without a scan', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const { pathOf, titles, news } = await scannedLibrary(manySongs(1));
    vi.advanceTimersByTime(2500);
    news.length = 0;

    renameSync(pathOf('songs'), pathOf('away'));
    vi.advanceTimersByTime(500);
    await vi.waitUntil(() => news.length > 0, { interval: 5, timeout: 30_000 });
    expect([news, titles()]).toEqual([[{ kind: 'library-changed' }], []]);
  });

  it('shows at once at the next start if it was added, but not if it was for one run', async () => {
    const { library, db, pathOf } = await scannedLibrary({
      'songs/a.bms': chart('A'),
      'songs 2/b.bms': chart('B'),
      'songs 2/copy/b.bms': chart('B'),
      'songs 2/bad.bms': '',
    });
    expect(await library.addSongs(pathOf('songs 2'))).toEqual({
      charts: 1,
      failures: [{ file: pathOf('songs 2/bad.bms'), error: 'the file is empty' }],
    });

    const next = openLibrary(pathOf, [], db);
    expect([next.titles(), next.parsed]).toEqual([['B'], []]);
    next.library.removeSource(pathOf('songs 2'));
    expect(next.titles()).toEqual([]);
  });

  it('must be a folder or a zip', async () => {
    const { library, pathOf } = openLibrary(folderOf({ 'a.txt': 'x' }));
    await expect(library.addSongs(pathOf('gone'))).rejects.toThrow('no such folder');
    await expect(library.addSongs(pathOf('a.txt'))).rejects.toThrow('neither a folder nor a zip');
    expect(library.summary().sources.filter(({ isAdded }) => isAdded)).toEqual([]);
  });

  it('that another process adds joins those of this run', async () => {
    const pathOf = folderOf({ 'songs/a.bms': chart('A'), 'more/b.bms': chart('B') });
    using cabinetDb = openDatabase(pathOf('data')).db;
    using commandDb = openDatabase(pathOf('data')).db;
    const cabinet = openLibrary(pathOf, ['songs'], cabinetDb);
    await cabinet.library.scan();
    expect(cabinet.titles()).toEqual(['A']);

    await openLibrary(pathOf, [], commandDb).library.addSongs(pathOf('more'));
    expect(cabinet.titles()).toEqual(['A', 'B']);
  });
});
