import { createHash, hash } from 'node:crypto';
import { once } from 'node:events';
import { symlinkSync, writeFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { inEnglish } from '../../../app/ui-text.fixture.ts';
import { folderOf } from '../../charts/folder.fixture.ts';
import { chart, DOUBLES, scannedLibrary } from '../library.fixture.ts';
import { loadTable, tableSourceOf } from './load-table.ts';
import { parseHeader, parseTable } from './parse-table.ts';

const SONGS = { 'songs/a.bms': chart('A'), 'songs/b.bms': chart('B', DOUBLES) };
const A_MD5 = createHash('md5').update(SONGS['songs/a.bms']).digest('hex');
const B_SHA256 = createHash('sha256').update(SONGS['songs/b.bms']).digest('hex');
const LACKED = 'f'.repeat(32);

const HEADER = { name: '発狂難易度表', symbol: '★', data_url: 'data.json', level_order: [2, '1'] };
const DATA = [
  { md5: A_MD5.toUpperCase(), level: 1, title: 'A' },
  { md5: LACKED, level: '1', title: '失われた曲', artist: 'だれか' },
  { md5: '', sha256: B_SHA256, level: '2' },
  { title: 'No hash', level: '3' },
];

async function serve(pages: Record<string, string | ((response: ServerResponse) => void)>) {
  const server = createServer(({ url = '' }, response) => {
    const page = pages[url];
    if (typeof page === 'function') page(response);
    else response.writeHead(page === undefined ? 404 : 200).end(page);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

async function libraryWithTable(header: object = HEADER) {
  const opened = await scannedLibrary({
    ...SONGS,
    'table/header.json': `\ufeff${JSON.stringify(header)}`,
    'table/data.json': iconv.encode(JSON.stringify(DATA).replace(/]$/, ',]'), 'cp932'),
  });
  await opened.library.addTable(opened.pathOf('table/header.json'));
  return opened;
}

it.each([
  ['gzip', gzipSync],
  ['deflate', deflateSync],
  ['br', brotliCompressSync],
])('reads a table that its host keeps as %s', async (encoding, compress) => {
  const page = (json) => (response) =>
    response.writeHead(200, { 'content-encoding': encoding }).end(compress(JSON.stringify(json)));
  const url = await serve({ '/header.json': page(HEADER), '/data.json': page(DATA) });
  const { levels } = await loadTable(`${url}/header.json`, new AbortController().signal);
  expect([...levels.keys()]).toEqual(['2', '1']);
});

it('holds a compressed table to its limit once unpacked, and fails on one that is cut short', async () => {
  const page = (bytes) => (response) =>
    response.writeHead(200, { 'content-encoding': 'gzip' }).end(bytes);
  const huge = Buffer.concat(Array(33).fill(gzipSync(Buffer.alloc(2 ** 20))));
  const url = await serve({ '/huge': page(huge), '/cut': page(huge.subarray(0, 99)) });
  const load = (path) => loadTable(url + path, new AbortController().signal);
  await expect(load('/huge')).rejects.toThrow('too large');
  await expect(load('/cut')).rejects.toThrow('unexpected end');
});

it('reads several lists, and orders levels naturally where the header does not', async () => {
  const listOf = (...levels) =>
    JSON.stringify(levels.map((level) => ({ level, md5: hash('md5', level) })));
  const pathOf = folderOf({
    'header.json': JSON.stringify({ name: 'T', data_url: ['a.json', 'b.json'] }),
    'a.json': listOf('???', '10', '2+'),
    'b.json': listOf('2', '-1', '-2', 'X10', 'X9'),
  });
  const { levels } = await loadTable(pathOf('header.json'), new AbortController().signal);
  expect([...levels.keys()]).toEqual(['-2', '-1', '2', '2+', '10', '???', 'X9', 'X10']);
});

it.each([
  ['/media/stick/header.json', '/media/stick/header.json'],
  ['tables/header.json', resolve('tables/header.json')],
  ['header.json', resolve('header.json')],
  ['example.test/table.html', 'https://example.test/table.html'],
])('takes %s for %s', (typed, source) => expect(tableSourceOf(typed)).toBe(source));

describe('a table', () => {
  it('is a folder of levels, with missing charts marked', async () => {
    const { library, rows, titles } = await libraryWithTable();
    const table = rows({ kind: 'top' }).at(-1);
    expect([table.title, titles(table.shelf)]).toEqual([HEADER.name, ['★2', '★1']]);
    expect(rows(rows(table.shelf)[1].shelf)).toMatchObject([
      { kind: 'song', title: 'A' },
      { kind: 'missing', title: '失われた曲', artist: 'だれか' },
    ]);
    expect(titles(table.shelf, { sides: 1 })).toEqual(['★1']);
    expect(titles(table.shelf, { only: [B_SHA256] })).toEqual(['★2']);
    expect(library.summary().tables).toMatchObject([{ chartCount: 3, missingCount: 1 }]);

    library.removeTable(table.shelf.tableId);
    expect([library.summary().tables, titles(table.shelf)]).toEqual([[], []]);
  });

  it('names a row that it leaves out', async () => {
    const { news } = await libraryWithTable();
    expect(inEnglish(news)).toContainEqual({
      kind: 'notice',
      text: expect.stringContaining('(1), such as No hash'),
    });
  });

  it('is refused if one of its lists is something else', async () => {
    const site = await serve({
      '/h.json': JSON.stringify({ ...HEADER, data_url: ['a.json', 'b.json'] }),
      '/a.json': JSON.stringify(DATA),
      '/b.json': '{"error": "quota exceeded"}',
    });
    const { library } = await scannedLibrary(SONGS);
    await expect(library.addTable(`${site}/h.json`)).rejects.toThrow('b.json: this is not');
  });

  it('comes from a page on the web, is refreshed, and outlasts a failed refresh', async () => {
    const pages = {
      '/old': (response) => response.writeHead(301, { location: '/t/' }).end(),
      '/t/': `<!DOCTYPE html><META content='json/h.json?a=1&amp;b=2' NAME="bmstable">`,
      '/t/json/h.json?a=1&b=2': JSON.stringify(HEADER),
      '/t/json/data.json': JSON.stringify(DATA),
    };
    const site = await serve(pages);
    const { library } = await scannedLibrary(SONGS);
    expect(await library.addTable(`${site}/old`)).toMatchObject({ name: HEADER.name });

    pages['/t/json/data.json'] = JSON.stringify(DATA.slice(0, 1));
    await library.addTable(` ${site}/old `);
    pages['/t/json/data.json'] = '[{"md5":';
    await expect(library.addTable(`${site}/old`)).rejects.toThrow('data.json: it is cut short');
    expect(library.summary().tables).toMatchObject([{ id: 1, chartCount: 1 }]);
  });

  it('from the web is refused with the cause, and never reads a file', async () => {
    const { library, pathOf } = await scannedLibrary({ 'data.json': JSON.stringify(DATA) });
    const file = pathToFileURL(pathOf('data.json')).href;
    const site = await serve({
      '/plain': '<html><title>Blog</title>',
      '/data': JSON.stringify(DATA),
      '/header': JSON.stringify({ ...HEADER, data_url: file }),
      '/page': `<meta name="bmstable" content="${file}">`,
      '/redirect': (response) => response.writeHead(302, { location: file }).end(),
      '/huge': (response) => response.end(Buffer.alloc(33 * 2 ** 20)),
    });

    for (const [page, cause] of Object.entries({
      gone: 'answered 404',
      plain: 'not a difficulty table',
      data: 'give its page or its header',
      header: 'not a web address',
      page: 'not a web address',
      redirect: 'not a web address',
      huge: 'too large',
    })) {
      await expect(library.addTable(`${site}/${page}`)).rejects.toThrow(cause);
    }
    expect(library.summary().tables).toEqual([]);
  });

  it('is read as a spreadsheet and Windows give it', async () => {
    const { library, pathOf } = await scannedLibrary({
      'header.json': `{\u3000"Name": "T", "data_url": "json\\\\data.json" }\x1a`,
      'json/data.json': JSON.stringify([{ MD5: A_MD5, 'Level ': 3, Title: 'a'.repeat(5000) }]),
    });
    await library.addTable(`"${pathOf('header.json')}"`);

    const { levels } = await loadTable(pathOf('header.json'), new AbortController().signal);
    expect([...levels]).toMatchObject([['3', [{ md5: A_MD5, title: 'a'.repeat(1024) }]]]);
    expect(library.summary().tables).toMatchObject([{ name: 'T', chartCount: 1 }]);
  });

  it('from a file reads nothing outside its folder', async () => {
    const { library, pathOf } = await scannedLibrary({
      'data.json': JSON.stringify(DATA),
      'table/header.json': '',
    });
    symlinkSync(pathOf('data.json'), pathOf('table/link.json'));

    const outside = pathToFileURL(pathOf('data.json'));
    for (const data_url of [
      '../data.json',
      '..\\none.json',
      outside.href,
      outside.pathname,
      'link.json',
    ]) {
      writeFileSync(pathOf('table/header.json'), JSON.stringify({ ...HEADER, data_url }));
      await expect(library.addTable(pathOf('table/header.json')), data_url).rejects.toThrow(
        "outside the table's folder",
      );
    }
  });

  it.each([
    ['more than 50000 charts', {}, Array(50_001).fill(LACKED)],
    [
      'more than 1000 levels',
      {},
      Array.from({ length: 1001 }, (_, level) => ({ md5: LACKED, level })),
    ],
    ['more than 1000 levels', { level_order: Array(1001).fill(1) }, DATA],
    ['more than 500 courses', { course: Array(501).fill({ md5: [LACKED] }) }, DATA],
    ['more than 2000000 values', {}, [Array(2e6).fill(0)]],
  ])('is refused with %s (%#)', async (cause, header, data) => {
    const { library, pathOf } = await scannedLibrary({
      'header.json': JSON.stringify({ ...HEADER, ...header }),
      'data.json': JSON.stringify(data),
    });
    await expect(library.addTable(pathOf('header.json'))).rejects.toThrow(cause);
  });

  it('is given up on when the server stalls', async () => {
    const { library } = await scannedLibrary({});
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const site = await serve({ '/': () => vi.advanceTimersByTime(60_000) });
    await expect(library.addTable(site)).rejects.toThrow('did not arrive within 60 seconds');
  });
});

describe('a course', () => {
  const stages = [A_MD5, LACKED];

  it.each([
    { course: [[{ name: 'Dan', md5: stages }]] },
    { course: [{ name: 'Dan', md5: stages.map((md5) => md5.toUpperCase()) }] },
    { course: [[{ name: 'Dan', charts: stages.map((md5) => ({ md5, sha256: '' })) }]] },
    {
      grade: [
        { name: 'Dan', md5: stages },
        { name: 'Broken', md5: [A_MD5, '?'] },
      ],
    },
  ])('is read in notation %#', (courses) => {
    expect(
      parseTable(parseHeader({ ...HEADER, ...courses }), [{ rows: DATA, base: 'http://a.test/' }])
        .courses,
    ).toMatchObject([
      { name: 'Dan', charts: [{ md5: A_MD5 }, { md5: LACKED, title: '失われた曲' }] },
    ]);
  });

  it("follows the operator's own, with its stages and its best", async () => {
    const course = [stages, stages.toReversed()].map((md5) => ({ name: 'Dan', md5 }));
    const { db, rows, titles } = await libraryWithTable({ ...HEADER, course });
    const ownCourses = [{ name: 'Own', charts: [{ sha256: B_SHA256, title: 'Old title' }] }];
    const query = { profileId: 'p', ownCourses };
    const { hash } = rows({ kind: 'courses' }, query)[1];
    db.prepare(
      `INSERT INTO course_bests VALUES ('p', ?, 'iidx', 'ln', '*', 'plain', 4, 7, NULL)`,
    ).run(hash);

    expect(rows({ kind: 'courses' }, query)).toMatchObject([
      { name: 'Own', table: null, stages: [{ title: 'B' }], records: [] },
      {
        table: HEADER.name,
        stages: [{ chart: { md5: A_MD5 } }, { title: '失われた曲', chart: null }],
        records: [{ lamp: 'normal', exScore: 7 }],
      },
      { records: [] },
    ]);
    expect(titles({ kind: 'courses' }, { ownCourses, sides: 1 })).toEqual(['Dan', 'Dan']);
    expect(titles({ kind: 'courses' }, { ownCourses, only: [B_SHA256] })).toEqual(['Own']);
    expect(titles({ kind: 'courses' }, { ownCourses, listsMissing: false })).toEqual(['Own']);
  });
});
