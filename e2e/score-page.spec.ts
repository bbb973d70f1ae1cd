import { expect } from '@playwright/test';
import { cabinetTest as test } from './rigs/cabinet.ts';
import { songOf } from '../app/net/scores/submission.fixture.ts';
import { browse, PHONE } from './rigs/browser.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
/** More than a venue's screen holds, and in the long form more than a page of the server's. */
const PLACES = process.env['VBLANK_LONG'] ? 101 : 46;

test('the page follows the rankings live, fits a phone, and keeps text as text', async ({
  rig,
  server,
}) => {
  const song = songOf(MARKUP);
  for (let count = 0; count < 12; count++)
    await server.submit(songOf(`夜のラスター ${count}`), 8, 'ANN', 'R&B <i>');
  await server.submit(song, 4, '<b>BO', 'r&b <I>');

  const { page } = await browse(rig, server.url);
  const ranking = page.getByRole('table', { name: 'Ranking' }).locator('tbody tr');
  const charts = page.getByRole('list', { name: 'Charts' }).getByRole('listitem');
  const expectToFit = async () =>
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      PHONE.width,
    );

  await test.step('Back keeps the search and the scroll', async () => {
    await page.getByRole('searchbox').pressSequentially('らすたー');
    await expect(charts).toHaveCount(12);
    await charts.last().scrollIntoViewIfNeeded();
    const scrolled = await page.evaluate(() => scrollY);
    expect(scrolled).toBeGreaterThan(0);
    await charts.last().click({ position: { x: 300, y: 5 } });
    await expect(ranking).toHaveText([/^1ANN/]);
    await page.goBack();
    await expect(page.getByRole('searchbox')).toHaveValue('らすたー');
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  });

  await test.step("a chart's ranking", async () => {
    await page.getByRole('searchbox').fill('<IMG');
    await charts.filter({ hasText: MARKUP }).click();
    await expect(page.getByRole('heading')).toHaveText(`${MARKUP} [CHART]`);
    await server.submit(song, 7, '\u202EYC', 'R&B <i>');
    await expect(ranking).toHaveText([/^1□YC.*14$/, /^2<b>BO.*8$/]);
    await expect(page.locator('main').locator('img, b, i')).toHaveCount(0);
    await page.getByRole('link', { name: 'LR2' }).click();
    await expect(page.getByText('No scores yet')).toBeVisible();
    await page.goBack();
    await page.getByRole('searchbox').fill('<b');
    await expect(ranking).toHaveText([/^2<b>BO/]);
  });

  await test.step('two scores, a player and a rival', async () => {
    await ranking.click();
    await ranking.filter({ hasText: 'YC' }).click();
    await expect(page.getByRole('row', { name: 'Max combo' })).toHaveText('Max combo47');
    await expect(page.getByRole('figure', { name: 'Lead of <b>BO' })).toContainText('-6');
    await expectToFit();

    await page.getByRole('table', { name: 'Figures' }).getByRole('link', { name: '<b>BO' }).click();
    await expect(page.getByRole('table', { name: 'Scores' })).toContainText('rules · r&b <I>');
    await expect(page.getByRole('list', { name: 'Events' })).toContainText('Place 3');
    await expect(page.getByRole('figure', { name: 'Progress' })).toBeVisible();
    await expectToFit();
    await page.getByRole('searchbox').fill('y');
    await page.getByRole('list', { name: 'Rivals' }).getByRole('link').click();
    await expect(page.getByText('Won 0, drawn 0, lost 1')).toBeVisible();
  });

  await page.goto(`${server.url}/#event=R&B <i>`);
  await expect(ranking).toHaveText([/^1ANN/, /^2□YC/, /^3<b>BO/]);
  await server.stop();
  await expect(page.getByRole('alert')).toContainText('does not answer');
  await expect(ranking).toHaveCount(3);
  await server.start();
  await expect(page.getByRole('alert')).toBeHidden();
});

test("a venue's screen fills up, turns its pages, and keeps a warning in view", async ({
  rig,
  server,
}) => {
  const enter = async (from: number, to: number) => {
    for (let at = from; at < to; at++) await server.submit(songOf(), 1 + (at % 8), `P${at}`, 'Cup');
  };
  await enter(0, 44);
  const { page } = await browse(rig, 'about:blank', { width: 1280, height: 720 });
  await page.clock.install();
  await page.goto(`${server.url}/#event=Cup`);
  const places = page.getByRole('list', { name: 'Ranking' }).getByRole('listitem');
  await expect(places).toHaveCount(44);
  await expect(places.last()).toBeInViewport({ ratio: 1 });
  await expect(
    page.getByRole('img', { name: `QR code of ${server.url}/#event=Cup` }),
  ).toBeInViewport();

  await enter(44, PLACES);
  const seen = new Set();
  await expect(async () => {
    await page.clock.fastForward(10_000);
    for (const name of await places.locator('span').allTextContents()) seen.add(name);
    expect(seen.size).toBe(PLACES);
  }).toPass({ intervals: [100], timeout: 30_000 });

  await server.stop();
  await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
});
