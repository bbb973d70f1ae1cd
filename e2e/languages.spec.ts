import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { cabinetTest as test, drop, pressOnResult, screenNamed } from './rigs/cabinet.ts';
import { oddReport } from '../app/devices/mapping/test-device.fixture.ts';
import { LANGUAGES } from '../app/languages.ts';
import { songOf } from '../app/net/scores/submission.fixture.ts';
import { BEATS } from './rigs/at-home.ts';
import { CARD, CARD_READER, ODD_BOARD } from './rigs/boards.ts';
import { browse, PHONE } from './rigs/browser.ts';
import { freePort } from './rigs/free-port.ts';
import { freeUdpPorts, linkSettings } from './rigs/link.ts';
import { Player } from './rigs/player.ts';
import { Reader } from './rigs/reader.ts';
import { followSong, playAlong, writeSong } from './rigs/test-song.ts';
import { addTable } from './rigs/test-table.ts';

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

async function goFromEntryToCourses(page: Page, reader: Reader) {
  await reader.visit('Mode select', 'Enter');
  for (let modes = 0; modes < 3; modes++) await page.keyboard.press('ArrowDown');
  await reader.visit('Song select', 'Enter');
  await expect(page.getByRole('heading', { name: 'First dan' })).toBeVisible();
}

const leaveResult = (page: Page, reader: Reader) =>
  pressOnResult(page, () => page.keyboard.press('Enter'), reader.say('Result'));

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

        await test.step('at home', async () => {
          await expect(page.getByRole('heading', { name: 'A Scale' })).toBeVisible();
          await reader.visit('Song select');
          await page.keyboard.press('Enter');
          await song.until(0);
          await reader.look('Play');
          await reader.visit('Result');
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
          await reader.visit('Song select', 'Escape');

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
          await reader.visit('Progress');
          await reader.visit('Song select', 'Escape');
          await page.keyboard.press('Escape');
          await reader.visit('Search', 'Tab');
          await page.keyboard.press('Escape');
          await reader.awaitScreen('Song select');
          await page.keyboard.press('Escape');
          await expect(page.getByText(reader.say('A white key opens this folder.'))).toBeVisible();
          await reader.look('Folders');
          await page.keyboard.press('Enter');
        });

        await test.step("the operator's pages", async () => {
          await reader.visit('Operator menu', 'F1');
          await readOperatorPage(page, reader, 'Operator menu');
          await choose(page, reader.say('Coin options'));
          await reader.awaitScreen('Coin options');
          await choose(page, reader.say('Payment'));
          await reader.visit('Operator menu', 'Escape');
        });

        await test.step('in an arcade', async () => {
          await reader.visit('Title', 'Escape');
          await reader.visit('Entry', 'Enter');
          await reader.visit('Mode select', 'Enter');
          await reader.visit('Song select', 'Enter');
          await expect(page.getByRole('heading', { name: 'A Scale' })).toBeVisible();
          await reader.visit('Result', 'Enter');
          await leaveResult(page, reader);
          await reader.visit('Name entry');
          await page.keyboard.press('Enter');
          await reader.visit('Game over', 'Space');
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

      test('so can a course, the demo and the ranking', async ({ rig }) => {
        test.setTimeout(240_000);
        rig.writeSettings({ language, coinMode: 'free' });
        await addTable(rig, BEATS);
        const { page } = await rig.launch();
        const reader = new Reader(page, language);
        const song = await followSong(page);
        const player = new Player(rig.controller, page);

        await reader.awaitScreen('Title');
        await reader.visit('Entry', 'Enter');
        await goFromEntryToCourses(page, reader);
        await reader.look('Course');
        await page.keyboard.press('Enter');
        for (let stages = 0; stages < 2; stages++) {
          await playAlong(song, BEATS, (lane) => player.hit(Number(lane.at(-1))));
          await reader.visit('Result');
          song.forget();
          await leaveResult(page, reader);
        }
        await reader.visit('Course result');
        await reader.visit('Name entry', 'Enter');
        await page.keyboard.press('Enter');
        await reader.visit('Game over', 'Space');
        for (const screen of ['Demo play', 'Ranking']) {
          await screenNamed(page, reader.say(screen)).waitFor({ timeout: 90_000 });
          await reader.look(screen);
        }
        expect([...reader.faults]).toEqual([]);
      });

      test('so can the screens that two players share', async ({ rig }) => {
        rig.writeSettings({ language, coinMode: 'free' });
        await addTable(rig, BEATS);
        const { page } = await rig.launch();
        const reader = new Reader(page, language);

        await reader.awaitScreen('Title');
        await reader.visit('Entry', 'Enter');
        await page.keyboard.press('Backslash');
        await expect(page.getByRole('group', { name: '2P' })).toContainText(reader.say('GUEST'));
        await reader.look('Joined');
        await goFromEntryToCourses(page, reader);
        await page.keyboard.press('Enter');
        for (let stages = 0; stages < 2; stages++) {
          await reader.visit('Result');
          await expect(page.getByRole('article')).toHaveCount(2);
          await leaveResult(page, reader);
        }
        await reader.visit('Course result');
        expect([...reader.faults]).toEqual([]);
      });

      test.describe('with a card reader and an unknown controller', () => {
        test.use({ usb: { boards: [CARD_READER, ODD_BOARD] } });

        test('so can the mapping and a new card', async ({ rig, server }) => {
          const [cards, board] = rig.boards;
          rig.writeSettings({ language, coinMode: 'free', ...server.settings });
          const { page } = await rig.launch();
          const reader = new Reader(page, language);

          await reader.visit('New controller');
          await page.getByText(reader.say('Press any of its buttons to map it.')).waitFor();
          // The first press only begins it.
          for (const [at, button] of [21, 21, 22, 23, 24, 25, 26, 27].entries()) {
            for (const buttons of [[button], []]) board.send(oddReport({ buttons }));
            const next = at < 7 ? `P2 KEY ${at + 1}` : 'P2 TURNTABLE';
            await expect(page.getByRole('status')).toContainText(next);
          }
          await reader.look('Mapping');
          await reader.visit('Saved', 'Escape');
          await expect(async () => {
            await page.keyboard.press('Escape');
            await expect(screenNamed(page, reader.say('Title'))).toBeVisible({ timeout: 2000 });
          }).toPass();

          cards.send(CARD);
          await reader.visit('Card');
          expect([...reader.faults]).toEqual([]);
        });
      });

      test('so can link play', async ({ rig, otherRig }) => {
        const ports = await freeUdpPorts(2);
        const seats = [];
        for (const [at, each] of [rig, otherRig].entries()) {
          each.writeSettings({ language, ...linkSettings(ports[at], ports[1 - at]) });
          writeSong(join(each.dataFolder, 'songs'), 'A Scale', BEATS);
          const { page } = await each.launch();
          const reader = new Reader(page, language);
          await expect(page.getByRole('heading', { name: 'A Scale' })).toBeVisible();
          await page.keyboard.press('e');
          await choose(page, reader.say('Link play'));
          await page.keyboard.press('e');
          await expect(page.getByRole('status', { name: reader.say('Link') })).toBeVisible();
          await reader.look('Link');
          seats.push({ page, reader });
        }
        const [{ page, reader }] = seats;
        await expect(page.getByText(reader.say('Your turn to pick.'))).toBeVisible();
        await reader.look('Turn');
        await reader.visit('Result', 'Enter');
        await expect(page.getByRole('table', { name: reader.say('Standings') })).toBeVisible();
        await reader.look('Standings');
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
