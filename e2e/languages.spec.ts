import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { LANGUAGES } from '../app/languages.ts';
import { songOf } from '../app/net/scores/submission.fixture.ts';
import { browse, PHONE } from './rigs/browser.ts';
import { cabinetTest as test, drop, screenNamed } from './rigs/cabinet.ts';
import { freePort } from './rigs/free-port.ts';
import { Reader } from './rigs/reader.ts';
import { followSong, writeSong } from './rigs/test-song.ts';

/** The operator's pages, under the page that leads to them. */
const PAGES = {
  'Operator menu': [
    ...['Output Type', 'Game options', 'Screen', 'Sound', 'Controllers', 'I/O check', 'Sync lab'],
    ...['Library', 'Skins', 'Players', 'Coin options', 'Bookkeeping', 'Event mode', 'Ranking'],
    ...['Network', 'Phones', 'Set-up guide', 'System'],
  ],
  'Game options': ['Era'],
  Sound: ['Calibration'],
  Calibration: ['Audio offset', 'Picture offset'],
  Controllers: ['Keyboard'],
  Keyboard: ['Single controls', 'Try it'],
  'I/O check': ['Inputs', 'Lamps', 'LED strips', 'SpiceAPI', 'Sliders'],
  'Sync lab': ['Frame times', 'V-sync test', 'Drift of every era'],
  Library: ['Song folders', 'Tables', 'Courses'],
  Players: ['PLAYER'],
  'Coin options': ['Modes and prices'],
  Bookkeeping: ['By hour', 'By day', 'By song'],
  System: ['Set the PIN', 'Back up', 'Factory reset'],
};

const menuOf = (page: Page) => page.locator('ul.items, .panel ul');
const labelOf = (page: Page) =>
  menuOf(page).getByRole('option', { selected: true }).locator('span').first();

/** Reads each line of the open menu with its help, and ends where it began. */
async function readMenu(page: Page, reader: Reader) {
  const lineOf = async () => ({
    label: await labelOf(page).textContent(),
    help: await page.getByRole('note').textContent(),
  });
  const first = await lineOf();
  if ((await menuOf(page).getByRole('option').count()) === 1) return;

  let line = first;
  do {
    await reader.read();
    await page.keyboard.press('ArrowDown');
    await expect.poll(lineOf, { intervals: [5] }).not.toEqual(line);
    line = await lineOf();
  } while (line.label !== first.label || line.help !== first.help);
}

async function choose(page: Page, label: string) {
  while ((await labelOf(page).textContent()) !== label) {
    const shown = await labelOf(page).textContent();
    await page.keyboard.press('ArrowDown');
    await expect(labelOf(page)).not.toHaveText(shown);
  }
  await page.keyboard.press('Enter');
}

async function readOperatorPage(page: Page, reader: Reader, name: string) {
  await reader.look(name);
  if (!(await menuOf(page).isVisible())) return;
  await readMenu(page, reader);

  const heading = page.getByRole('heading', { level: 1 });
  const title = await heading.textContent();
  for (const inner of PAGES[name] ?? []) {
    await choose(page, reader.say(inner));
    await expect(heading).not.toHaveText(title);
    await readOperatorPage(page, reader, inner);
    await page.keyboard.press('Escape');
    await expect(heading).toHaveText(title);
  }
}

/** A result takes no key in its first second. */
async function leaveResult(page: Page, reader: Reader) {
  await expect(async () => {
    await page.keyboard.press('Enter');
    await expect(screenNamed(page, reader.say('Result'))).toBeHidden({ timeout: 2000 });
  }).toPass();
}

test("the cabinet speaks the system's language, and its log stays English", async ({ rig }) => {
  const { page } = await rig.launch([], { env: { LANGUAGE: 'ja_JP' } });
  const reader = new Reader(page, 'ja');
  await reader.awaitScreen('Song select');
  await drop(page, join(rig.dataFolder, 'settings.json'));
  await expect(
    page.getByRole('alert').filter({ hasText: 'アーカイブでもありません' }),
  ).toBeVisible();
  const log = () => readFileSync(join(rig.dataFolder, 'logs', 'vblank.log'), 'utf8');
  await expect.poll(log).toContain('neither a folder nor a zip');
  await reader.read();

  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.keyboard.press('F1');
  await choose(page, reader.say('Language'));
  await expect(screenNamed(page, 'Operator menu')).toBeVisible();
  expect(asked.filter((url) => url.includes('language-'))).toEqual([]);
  await choose(page, 'Language');
  await choose(page, reader.say('Language'));
  await new Reader(page, 'ko').awaitScreen('Operator menu');
  await expect.poll(() => rig.readSettings().language).toBe('ko');
  expect([...reader.faults]).toEqual([]);
});

for (const language of LANGUAGES) {
  for (const monitor of [
    { width: 640, height: 480 },
    { width: 1920, height: 1080 },
  ]) {
    test.describe(`in ${language} at ${monitor.width}x${monitor.height} @long`, () => {
      test.use({ monitor });

      test('each screen can be read', async ({ rig }) => {
        test.setTimeout(600_000);
        const songs = join(rig.folder, 'songs');
        writeSong(songs, 'A Scale', ['key1', 'key2', 'key7']);
        rig.writeSettings({ language, performanceOverlay: true, driftOverlay: true, stages: 1 });
        const { page } = await rig.launch(['--songs', songs], { env: { HOME: rig.folder } });
        const reader = new Reader(page, language);
        const song = await followSong(page);
        const visit = async (screen: string, key?: string) => {
          if (key) await page.keyboard.press(key);
          await reader.awaitScreen(screen);
          await reader.look(screen);
        };

        await test.step('at home', async () => {
          await expect(page.getByRole('heading', { name: 'A Scale' })).toBeVisible();
          await visit('Song select');
          await page.keyboard.press('Enter');
          await song.until(0);
          await reader.look('Play');
          await visit('Result');
          await leaveResult(page, reader);

          await page.keyboard.down('Space');
          await readMenu(page, reader);
          await reader.look('Options');
          await choose(page, reader.say('Skin'));
          await page.keyboard.up('Space');
          await reader.awaitScreen('Skins');
          await expect(page.getByText(reader.say('Lane width'))).toBeVisible();
          await readMenu(page, reader);
          await reader.look('Skins');
          await visit('Song select', 'Escape');

          for (const line of ['Practice', 'Past plays']) {
            await page.keyboard.press('e');
            await readMenu(page, reader);
            await reader.look('Song menu');
            await choose(page, reader.say(line));
            await expect(page.getByRole('dialog', { name: reader.say(line) })).toBeVisible();
            await readMenu(page, reader);
            await reader.look(line);
            await page.keyboard.press('Escape');
          }
          await page.keyboard.press('e');
          await choose(page, reader.say('Progress'));
          await visit('Progress');
          await visit('Song select', 'Escape');
          await page.keyboard.press('Escape');
          await visit('Search', 'Tab');
          await page.keyboard.press('Escape');
          await reader.awaitScreen('Song select');
          await page.keyboard.press('Escape');
          await expect(page.getByText(reader.say('A white key opens this folder.'))).toBeVisible();
          await reader.look('Folders');
          await page.keyboard.press('Enter');
        });

        await test.step("the operator's pages", async () => {
          await visit('Operator menu', 'F1');
          await readOperatorPage(page, reader, 'Operator menu');
          await choose(page, reader.say('Coin options'));
          await reader.awaitScreen('Coin options');
          await choose(page, reader.say('Payment'));
          await visit('Operator menu', 'Escape');
        });

        await test.step('in an arcade', async () => {
          await visit('Title', 'Escape');
          await visit('Entry', 'Enter');
          await visit('Mode select', 'Enter');
          await visit('Song select', 'Enter');
          await expect(page.getByRole('heading', { name: 'A Scale' })).toBeVisible();
          await visit('Result', 'Enter');
          await leaveResult(page, reader);
          await visit('Name entry');
          await visit('Game over', 'Space');
        });
        expect([...reader.faults]).toEqual([]);
      });

      test('so can the guide and a monitor check', async ({ rig }) => {
        const { page } = await rig.launch([], { isFirstStart: true, env: { LANGUAGE: language } });
        const reader = new Reader(page, language);
        const heading = page.getByRole('heading', { level: 1 });
        await reader.awaitScreen('Welcome to Vblank');
        for (const item of ['Set it up', 'Next', 'Next', 'Next', 'Finish']) {
          const title = await heading.textContent();
          await readOperatorPage(page, reader, item);
          await choose(page, reader.say(item));
          await expect(heading.filter({ hasText: title })).toBeHidden();
        }

        await reader.awaitScreen('Song select');
        await page.keyboard.press('F1');
        await choose(page, reader.say('Output Type'));
        await reader.awaitScreen('Output Type');
        await choose(page, reader.say('Auto'));
        await expect(async () => {
          await page.keyboard.press('Escape');
          await expect(screenNamed(page, reader.say('Monitor check'))).toBeVisible({
            timeout: 2000,
          });
        }).toPass();
        await reader.look('Monitor check');
        expect([...reader.faults]).toEqual([]);
      });
    });
  }

  test(`a phone reads the score page and the operator's in ${language} @long`, async ({
    rig,
    server,
  }) => {
    await server.submit(songOf('A Scale'), 8, 'ANN', 'CUP');
    await server.submit(songOf('A Scale'), 4, 'BO', 'CUP');
    const phonePort = await freePort();
    rig.writeSettings({ phonePort, isPhoneOn: true });
    const { page: cabinet } = await rig.launch();
    await expect(screenNamed(cabinet, 'Song select')).toBeVisible();
    await cabinet.keyboard.press('F1');
    await choose(cabinet, 'Phones');
    await expect(screenNamed(cabinet, 'Phones')).toBeVisible();
    await choose(cabinet, 'Pair a phone');
    const code = await cabinet.getByRole('img', { name: /^QR code/ }).getAttribute('aria-label');
    const url = Object.assign(new URL(code.replace('QR code of ', '')), { hostname: '127.0.0.1' });

    const { page } = await browse(rig, url.href, PHONE, { LANGUAGE: language });
    const reader = new Reader(page, language);
    await reader.awaitScreen('Operator menu');
    await reader.look('phone');
    await page
      .getByRole('listitem', { name: reader.say('Sound'), exact: true })
      .getByRole('button')
      .click();
    await reader.awaitScreen('Sound');
    await reader.look('phone sound');

    await page.goto(server.url);
    await expect(page.getByRole('list', { name: reader.say('Charts') })).toBeVisible();
    await reader.look('home');
    await page
      .getByRole('list', { name: reader.say('Charts') })
      .getByRole('link')
      .click();
    const rows = page.getByRole('table', { name: reader.say('Ranking') }).locator('tbody tr');
    await expect(rows).toHaveCount(2);
    await reader.look('ranking');
    await rows.first().click();
    await expect(page.getByRole('figure', { name: reader.say('Gauge') })).toBeVisible();
    await reader.look('score');
    await page
      .getByRole('table', { name: reader.say('Figures') })
      .getByRole('link')
      .first()
      .click();
    await expect(page.getByRole('figure', { name: reader.say('Progress') })).toBeVisible();
    await reader.look('player');
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.goto(`${server.url}/#event=CUP`);
    await expect(page.getByText('ANN')).toBeVisible();
    await reader.look('venue');
    expect([...reader.faults]).toEqual([]);
  });
}
