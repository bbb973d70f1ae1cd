// Tables that fill themselves, from a server of our own on loopback.
import { hash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { expect } from '@playwright/test';
import { zipOf } from '../main/library/archives/zip.fixture.ts';
import { screenNamed, songsListed, cabinetTest as test, type CabinetRig } from './rigs/cabinet.ts';
import { writeSong } from './rigs/test-song.ts';

/** Level 1 has a song and a chart that was added to it. Level 2 has one behind a web page. */
async function serveTable(rig: CabinetRig) {
  const chart = writeSong(join(rig.folder, 'published'), 'Tide', ['key1']);
  const added = `${readFileSync(chart, 'utf8')}\n#TITLE Tide [INSANE]`;
  const files = readdirSync(dirname(chart)).map((name) => [
    `Tide/${name}`,
    readFileSync(join(dirname(chart), name)),
  ]);
  const routes = {
    '/header.json': JSON.stringify({ name: 'Tides', symbol: '★', data_url: 'data.json' }),
    '/data.json': JSON.stringify([
      { level: 1, title: 'Tide', md5: hash('md5', readFileSync(chart)), url: 'tide.zip' },
      {
        level: 1,
        title: 'Tide [INSANE]',
        md5: hash('md5', added),
        url: 'tide.zip',
        url_diff: 'x.bms',
      },
      { level: 2, title: 'Ebb', md5: hash('md5', 'Ebb'), url: 'ebb.html' },
    ]),
    '/tide.zip': await zipOf(files),
    '/x.bms': added,
    '/ebb.html': '<html>Get it here</html>',
  };
  const server = createServer((request, response) => response.end(routes[request.url])).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

async function run(rig: CabinetRig, ...args: string[]) {
  const { code, stdout } = await rig.run([...args, '--json']);
  return {
    code,
    lines: stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
  };
}

test('the command line adds, fills, lists and removes a table', async ({ rig }) => {
  const origin = await serveTable(rig);
  expect(await run(rig, 'table', 'add', `${origin}/header.json`)).toMatchObject({
    code: 0,
    lines: [{ name: 'Tides', charts: 3, missing: 3 }],
  });

  const level = await run(rig, 'table', 'get', 'tides', '--level', '★1');
  expect([level.code, level.lines.at(-1)]).toEqual([0, { added: 2, missing: 0, failures: [] }]);
  const rest = await run(rig, 'table', 'get', 'Tides');
  expect([rest.code, rest.lines.at(-1)]).toMatchObject([
    1,
    { added: 0, missing: 1, failures: [{ title: 'Ebb', page: `${origin}/ebb.html` }] },
  ]);

  expect((await run(rig, 'songs', '--search', 'tide')).lines).toMatchObject([
    { title: 'Tide', folder: join(rig.dataFolder, 'songs/Tide'), preview: null, charts: [{}, {}] },
  ]);
  expect(readdirSync(join(rig.dataFolder, 'songs'))).toEqual(['Tide']);
  expect((await run(rig, 'table', 'list')).lines).toMatchObject([{ missing: 1 }]);
  await run(rig, 'table', 'remove', 'Tides');
  expect(await run(rig, 'table', 'list')).toEqual({ code: 0, lines: [] });
});

test('a white key downloads a missing chart, or shows its page as a QR code @long', async ({
  rig,
}) => {
  const origin = await serveTable(rig);
  await run(rig, 'table', 'add', `${origin}/header.json`);
  const { page } = await rig.launch();
  const selected = songsListed(page, { selected: true });
  async function press(key: string, shown: string | RegExp) {
    await page.keyboard.press(key, { delay: 30 });
    await expect(selected).toContainText(shown);
  }

  await selected.waitFor();
  await press('Escape', 'All songs');
  await press('ArrowUp', 'Tides');
  await press('Enter', '★1');
  await press('ArrowDown', '★2');
  await press('Enter', 'Ebb');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('img', { name: `QR code of ${origin}/ebb.html` })).toBeVisible();

  await press('Escape', '★2');
  await press('ArrowUp', '★1');
  await press('Enter', 'Missing');
  await page.keyboard.press('Enter');
  await expect(songsListed(page).filter({ hasText: 'Missing' })).toHaveCount(1);
  await expect(selected).not.toContainText('Missing');
  await page.keyboard.press('Enter');
  await expect(screenNamed(page, 'Result')).toBeVisible();
});
