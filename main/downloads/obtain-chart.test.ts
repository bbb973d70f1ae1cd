import { hash } from 'node:crypto';
import { globSync, mkdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { inEnglish } from '../../app/ui-text.fixture.ts';
import { folderOf } from '../charts/folder.fixture.ts';
import { zipOf } from '../library/archives/zip.fixture.ts';
import { quickDownloading, serveRoutes } from '../library/web/web.fixture.ts';
import { obtainChart } from './obtain-chart.ts';
import { Packages } from './packages.ts';

const chartWith = (title: string, ...sounds: string[]) =>
  [
    `#TITLE ${title}`,
    ...sounds.map((name, at) => `#WAV0${at + 1} ${name}\n#00${at + 1}11:0${at + 1}`),
  ].join('\n');

const OWN = chartWith('Tide', 'a.wav', 'b.wav');
const ADDED = chartWith('Tide [INSANE]', 'a.wav', 'b.wav', 'extra.wav');
const ABOVE = chartWith('Tide [ABOVE]', '..\\a.wav');
const CLASHING = chartWith('Tide [REMIX]', 'a.wav', 'b.wav', 'run.exe');
const BMSON = {
  version: '1.0.0',
  info: { title: 'Tide', init_bpm: 120 },
  sound_channels: [{ name: 'a.wav', notes: [{ x: 1, y: 0, l: 0, c: false }] }],
};
const SONG = [
  ['Tide/own.bms', OWN],
  ['Tide/a.ogg', 'a'],
  ['Tide/b.ogg', 'b'],
];

async function setUp(files = {}) {
  const routes = {
    '/song.zip': await zipOf(SONG),
    '/diff.zip': await zipOf([
      ['own.bms', ADDED],
      ['extra.wav', 'x'],
      ['setup.exe', 'x'],
    ]),
    '/clash.zip': await zipOf([
      ['own.bms', CLASHING],
      ['a.wav', 'other'],
      ['run.exe', 'x'],
    ]),
    '/above.bms': ABOVE,
    '/page': '<!DOCTYPE html><title>Get it here</title>',
  };
  const server = await serveRoutes(routes);
  routes['/api'] = JSON.stringify({ downloadURL: server.urlOf('/song.zip') });
  routes[`/${encodeURIComponent('#潮 2.zip')}`] = routes['/song.zip'];
  routes['/raw'] = JSON.stringify({ data: { song_url: server.urlOf('/#潮 2.zip') } });
  const pathOf = folderOf(files);
  for (const name of ['songs', 'scratch']) mkdirSync(pathOf(name));
  const packages = new Packages(pathOf('parts'), pathOf('scratch'), quickDownloading());

  function obtain(text: string, { song, diff, mirror, folders = [] }) {
    const [songUrl, chartUrl, mirrorUrl] = [song, diff, mirror].map((path) =>
      path ? server.urlOf(path) : null,
    );
    const md5 = hash('md5', text);
    const chart = { hash: md5, md5, sha256: null, songUrl, chartUrl, mayBeLocal: true };
    return obtainChart(
      { chart, mirrorUrl, songFolders: folders.map(pathOf) },
      packages,
      pathOf('songs'),
    );
  }
  const names = (folder: string) => globSync('**/*.*', { cwd: pathOf(folder) }).sort();
  return { ...server, routes, pathOf, obtain, names };
}

it('puts an added chart beside its song, with only the files that it plays, and replaces none', async () => {
  const { obtain, names, pathOf } = await setUp();
  expect(await obtain(ADDED, { song: '/song.zip', diff: '/diff.zip' })).toEqual({
    folder: pathOf('songs/Tide'),
  });
  const renamed = `own-${hash('md5', ADDED).slice(0, 8)}.bms`;
  expect(names('songs/Tide')).toEqual(['a.ogg', 'b.ogg', 'extra.wav', renamed, 'own.bms']);
  expect(readFileSync(pathOf('songs/Tide/own.bms'), 'utf8')).toBe(OWN);
  expect(names('parts')).toEqual([]);
});

it('fetches no song that the library has, and puts a chart that looks upward one level down', async () => {
  const { obtain, names, requests } = await setUp({
    ...Object.fromEntries(SONG),
    'Other/c.ogg': '',
  });
  await obtain(ABOVE, { song: '/song.zip', diff: '/above.bms', folders: ['Other', 'Tide'] });
  expect(names('Tide')).toContain(`${hash('md5', ABOVE).slice(0, 8)}/above.bms`);
  expect(requests.map(({ url }) => url)).toEqual(['/above.bms']);
});

it("keeps a chart apart whose sound would take the place of the song's, and leaves programs out", async () => {
  const { obtain, names } = await setUp();
  await obtain(CLASHING, { song: '/song.zip', diff: '/clash.zip' });
  const apart = ['a.wav', 'b.ogg', 'own.bms'].map(
    (name) => `${hash('md5', CLASHING).slice(0, 8)}/${name}`,
  );
  expect(names('songs/Tide')).toEqual([...apart, 'a.ogg', 'b.ogg', 'own.bms'].sort());
});

it.each([
  ['a tag in its artist', `#ARTIST <body builder>\n${OWN}`],
  ["a first line like a zip's", `PK remix\n${OWN}`],
  ['a byte order mark', `\ufeff${JSON.stringify(BMSON)}`],
])('takes a bare chart with %s', async (_, text) => {
  const { obtain, routes, pathOf } = await setUp(Object.fromEntries(SONG));
  routes['/get'] = text;
  expect(await obtain(text, { diff: '/get', folders: ['Tide'] })).toEqual({
    folder: pathOf('Tide'),
  });
});

it('fetches a song once for all its charts', async () => {
  const { obtain, names, requests } = await setUp();
  await obtain(OWN, { song: '/song.zip' });
  await obtain(ADDED, { song: '/song.zip', diff: '/diff.zip' });
  expect(names('songs').filter((name) => name.endsWith('.bms'))).toHaveLength(2);
  expect(requests).toHaveLength(2);
});

it.each(['/api', '/raw'])(
  'falls back on the mirror, and follows the link of %s',
  async (mirror) => {
    const { obtain, pathOf } = await setUp();
    expect(await obtain(OWN, { song: '/page', mirror })).toEqual({
      folder: pathOf('songs/Tide'),
    });
  },
);

it.each([
  ['another chart', { song: '/song.zip' }, "table's hash"],
  [OWN, { song: '/gone.zip' }, '/gone.zip: the server answered 404'],
  [OWN, {}, 'no address'],
  [ADDED, { diff: '/diff.zip' }, 'its song is in neither'],
  [ADDED, { song: '/page', diff: '/diff.zip' }, 'a web page'],
])('keeps nothing of what fails: %#', async (text, links, cause) => {
  const { obtain, names, urlOf } = await setUp();
  expect(inEnglish(await obtain(text, links))).toEqual({
    error: expect.stringContaining(cause),
    page: links.song === '/page' ? urlOf('/page') : null,
  });
  expect(names('songs')).toEqual([]);
});
