import { writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CLEAR_LAMPS, type ClearLamp } from '../../../app/rules/play/best.ts';
import { inEnglish } from '../../../app/ui-text.fixture.ts';
import { playOf } from '../../records/records.fixture.ts';
import { recordsIn } from '../../records/records.ts';
import { chart, DOUBLES, GUEST, scannedLibrary, START, titleOf } from '../library.fixture.ts';

const PLAYER = { profileId: 'p' };

async function smallLibrary() {
  const opened = await scannedLibrary({
    'songs/pack 10/a/n.bms': chart('apple', '#ARTIST Zed', '#PLAYLEVEL 3', '#BPM 150'),
    'songs/pack 10/a/h.bms': chart('apple [H]', '#ARTIST Zed', '#PLAYLEVEL 9', '#BPM 150'),
    'songs/pack 9/b/dp.bms': chart('Berry', '#ARTIST yak', '#PLAYLEVEL 9', '#BPM 90', DOUBLES),
    'songs/c/c.bms': chart('Ｃｈｅｒｒｙ ｻｸﾗ', '#ARTIST Xi', '#PLAYLEVEL 1', '#GENRE 100% Pop'),
    'songs/empty/readme.txt': '',
  });
  const keep = (
    hash: string,
    lamp: ClearLamp,
    exScore: number,
    playedMs: number | null,
    misses = null,
  ) =>
    opened.db
      .prepare(`INSERT INTO bests VALUES ('p', 'iidx', 'ln', ?, ?, ?, 0, ?, 1, ?, NULL)`)
      .run(hash, CLEAR_LAMPS.indexOf(lamp), exScore, misses, playedMs);
  return { ...opened, keep, cherry: opened.titles()[2] };
}

describe('the shelves', () => {
  it('start from folders, with more for a profile', async () => {
    const { titles } = await smallLibrary();
    expect(titles({ kind: 'top' })).toEqual(['All songs', 'Directories', 'Levels']);
    expect(titles({ kind: 'top' }, { ...PLAYER, ownCourses: [] }).slice(3)).toEqual([
      'Clear lamps',
      'Next lamp',
      'Recent',
      'Favourites',
      'Courses',
    ]);
  });

  it('show packs as folders, and song folders as their songs', async () => {
    const { rows, titles, cherry } = await smallLibrary();
    const [source, ...others] = rows({ kind: 'directories' });
    expect([source.title, others]).toEqual(['songs', []]);
    expect(titles(source.shelf)).toEqual(['pack 9', 'pack 10', cherry]);
    expect(titles(rows(source.shelf)[1].shelf)).toEqual(['apple']);
    expect(titles(source.shelf, { sides: 2 })).toEqual(['pack 9']);
  });

  it('count the lamps of a folder, under the rules and keys that are asked for', async () => {
    const { rows, keep, chartNamed } = await smallLibrary();
    keep(chartNamed('apple [H]').sha256, 'hard', 1, null);
    const countsOf = (query) =>
      rows({ kind: 'levels' }, { ...PLAYER, ...query })
        .at(-1)
        .lampCounts.join('');
    expect(countsOf({})).toBe('10000100');
    expect(countsOf({ keyCount: 5 })).toBe('00000100');
    expect(countsOf({ scoreKind: { rules: 'lr2', longNoteMode: 'ln' } })).toBe('20000000');
  });

  it("give a guest at an event the bests of that event's plays under their name", async () => {
    const { rows, db, chartNamed } = await smallLibrary();
    const records = recordsIn(db);
    const chart = { ...chartNamed('Berry'), title: '' };
    const plays = [
      { exScore: 3, lamp: 'hard' },
      { exScore: 5 },
      { name: 'BO' },
      { board: 'house' },
      { rules: 'lr2' },
    ];
    plays.forEach((changes, at) =>
      records.keepPlay(playOf(`${at}`, { chart, profileId: null, board: 'event', ...changes })),
    );
    const [song, ...others] = rows({ kind: 'lamp', lamp: 'hard' }, { guestName: 'ANN' });
    expect([song.charts[0].best, others]).toMatchObject([
      { lamp: 'hard', exScore: 5, playCount: 2 },
      [],
    ]);
  });

  it('go by misses, by the last play, and by nearness to the next lamp', async () => {
    const { titles, keep, chartNamed, cherry } = await smallLibrary();
    keep(chartNamed('apple [H]').sha256, 'easy', 1, 20, 9);
    keep(chartNamed('Berry').sha256, 'hard', 1, 10, 3);
    keep(chartNamed('apple').sha256, 'full-combo', 1, 5, 9);
    expect(titles(undefined, { ...PLAYER, sort: 'misses' })).toEqual(['Berry', 'apple', cherry]);
    expect(titles(undefined, { ...PLAYER, sort: 'last played' })).toEqual([
      'apple',
      'Berry',
      cherry,
    ]);
    expect(titles({ kind: 'next-lamp' }, PLAYER)).toEqual(['Berry', 'apple [H]']);
  });

  it('give a level only its own charts', async () => {
    const { titles, charts } = await smallLibrary();
    expect(titles({ kind: 'levels' })).toEqual(['Level 1', 'Level 3', 'Level 9']);
    const nines = charts({ kind: 'level', level: 9 });
    expect(nines.map(({ info }) => info.title)).toEqual(['apple [H]', 'Berry']);
  });

  it('sort in every way', async () => {
    const { titles, keep, chartNamed, cherry } = await smallLibrary();
    keep(chartNamed('Berry').sha256, 'hard', 3, 1);
    keep(chartNamed(cherry).md5, 'easy', 2, null);
    const by = (sort) => titles({ kind: 'all' }, { ...PLAYER, sort });

    expect(by('title')).toEqual(['apple', 'Berry', cherry]);
    expect(by('artist')).toEqual([cherry, 'Berry', 'apple']);
    expect(by('level')).toEqual([cherry, 'apple', 'Berry']);
    expect(by('bpm')).toEqual(['Berry', cherry, 'apple']);
    expect(by('lamp')).toEqual(['Berry', cherry, 'apple']);
    expect(by('score')).toEqual([cherry, 'Berry', 'apple']);
  });

  it('search for all words in any case, width or kana, and for nothing else', async () => {
    const { titles, cherry } = await smallLibrary();
    const find = (text: string) => titles({ kind: 'search', text });

    expect(find('ERRY')).toEqual(['Berry', cherry]);
    expect(find('erry　ＹＡＫ')).toEqual(['Berry']);
    for (const text of ['さくら', 'pop xi', '%']) expect(find(text)).toEqual([cherry]);
    for (const text of ['', ' ', '_', "' OR 1=1 --", 'apple berry']) expect(find(text)).toEqual([]);
  });

  it("follow a profile's records under either hash, as soon as they change", async () => {
    const { db, titles, rows, charts, keep, chartNamed, cherry } = await smallLibrary();
    const [hyper, berry] = [chartNamed('apple [H]'), chartNamed('Berry')];
    expect(titles({ kind: 'lamps' }, PLAYER)).toEqual(['Not played']);

    keep(hyper.sha256, 'easy', 1, 100);
    keep(hyper.md5, 'hard', 1, null);
    keep(berry.sha256, 'failed', 1, 200);
    db.prepare(`INSERT INTO favourites VALUES ('p', ?)`).run(hyper.sha256);

    expect(titles({ kind: 'lamps' }, PLAYER)).toEqual(['Hard clear', 'Failed', 'Not played']);
    expect(charts({ kind: 'lamp', lamp: 'hard' }, PLAYER)).toMatchObject([
      { sha256: hyper.sha256, best: { lamp: 'hard' } },
    ]);
    expect(titles({ kind: 'lamp', lamp: 'no-play' }, PLAYER)).toEqual(['apple', cherry]);
    expect(titles({ kind: 'recent' }, PLAYER)).toEqual(['Berry', 'apple']);
    expect(titles({ kind: 'recent' }, { profileId: 'other' })).toEqual([]);
    expect(rows({ kind: 'favourites' }, PLAYER)).toMatchObject([
      { title: 'apple', charts: [{ best: null }, { best: { exScore: 1 } }] },
    ]);
    const unmarked = rows({ kind: 'lamp', lamp: 'no-play' }, PLAYER);
    expect(unmarked).toMatchObject([{ favourites: [hyper.sha256] }, { favourites: [] }]);
  });

  it("hold only an event's charts, and no empty folder", async () => {
    const { library, titles, charts, chartNamed } = await smallLibrary();
    const hyper = chartNamed('apple [H]');
    const event = { ...PLAYER, ownCourses: [], only: [hyper.sha256] };

    expect(charts({ kind: 'all' }, event)).toEqual([hyper]);
    expect(titles({ kind: 'levels' }, event)).toEqual(['Level 9']);
    expect(inEnglish(titles({ kind: 'top' }, event).at(-1))).toBe('Clear lamps');
    expect(library.chartAt(0.9, event.only)).toEqual(hyper);
    expect(library.chartAt(0, [])).toBeNull();
  });

  it('offer the demo each single-play chart', async () => {
    const { library, cherry } = await smallLibrary();
    const picked = [0, 0.5, 1].map((share) => library.chartAt(share, null)?.info.title);
    expect(picked.sort()).toEqual(['apple', 'apple [H]', cherry]);
  });
});

it('a page wraps round the ends, and finds a row again after a scan', async () => {
  const names = Array.from({ length: 50 }, (_, n) => `S${10 + n}`);
  const { library, pathOf } = await scannedLibrary(
    Object.fromEntries(names.map((name) => [`songs/${name}.bms`, chart(name)])),
  );
  const { total, rows } = library.page(GUEST, START);
  expect([total, Object.keys(rows).length]).toEqual([50, 41]);
  expect([rows[20], rows[30], rows[49]].map(titleOf)).toEqual(['S30', 'S40', 'S59']);
  expect(titleOf(library.page(GUEST, { index: 1, id: null }).rows[21])).toBe('S31');

  writeFileSync(pathOf('songs/first.bms'), chart('A'));
  await library.scan();
  expect(library.page(GUEST, { index: 5, id: rows[5].id }).centre).toBe(6);
  expect(library.page(GUEST, { index: 99, id: 'song:1' }).centre).toBe(50);
});
