// The points of Electron's security checklist that show in a running app.
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { BEATS, selectedSong } from './rigs/at-home.ts';
import { cabinetTest as test, screenNamed } from './rigs/cabinet.ts';
import { writeSong } from './rigs/test-song.ts';

declare const vblank: { send(message: unknown): void };

test('the page has no way out but its bridge', async ({ rig }) => {
  const requests: unknown[] = [];
  const outside = createServer((request, response) =>
    response.end(String(requests.push(request.url))),
  );
  await once(outside.listen(0, '127.0.0.1').unref(), 'listening');
  const url = `http://127.0.0.1:${(outside.address() as AddressInfo).port}/`;

  rig.writeSettings({});
  const { app, page } = await rig.launch();
  await expect(screenNamed(page, 'Song select')).toBeVisible();

  await test.step('it is sandboxed and isolated', async () => {
    const preferences = await app.evaluate(({ webContents }) =>
      webContents.getAllWebContents().map((contents) => contents.getLastWebPreferences()),
    );
    expect(preferences).toMatchObject([
      {
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        webSecurity: true,
        allowRunningInsecureContent: false,
        experimentalFeatures: false,
        webviewTag: false,
      },
    ]);
    expect(
      await page.evaluate(() => ['require', 'process'].filter((name) => name in globalThis)),
    ).toEqual([]);
    expect(await page.evaluate(() => Object.keys(vblank))).toEqual([
      'send',
      'listen',
      'dropFiles',
      'clearCache',
      'readClockUs',
    ]);
  });

  await test.step('it reads its own files and nothing else', async () => {
    const settings = join(rig.dataFolder, 'settings.json');
    const urls = ['/main.js', url, `file://${settings}`, settings, '/..%2Fcli.js', '/pictures/999'];
    const read = await page.evaluate(
      (urls) =>
        Promise.all(
          urls.map((url) =>
            fetch(url).then(
              ({ ok }) => ok,
              () => false,
            ),
          ),
        ),
      urls,
    );
    expect(urls.filter((_, index) => read[index])).toEqual(['/main.js']);
  });

  await test.step('it runs no script from text, and gets no permission', async () => {
    const outcome = await page.evaluate(async () => {
      document.body.append(
        Object.assign(document.createElement('script'), { text: 'hasRun = true' }),
      );
      return {
        hasRun: 'hasRun' in globalThis,
        asked: await Notification.requestPermission(),
        checked: (await navigator.permissions.query({ name: 'geolocation' })).state,
      };
    });
    expect(outcome).toEqual({ hasRun: false, asked: 'denied', checked: 'denied' });
  });

  await test.step('it opens no window and goes nowhere', async () => {
    expect(await page.evaluate((url) => window.open(url), url)).toBeNull();
    const wasStopped = await app.evaluate(({ webContents }, url) => {
      const [contents] = webContents.getAllWebContents();
      void contents.executeJavaScript(`location.href = '${url}'`);
      return new Promise((tell) =>
        contents.once('will-navigate', (event) => tell(event.defaultPrevented)),
      );
    }, url);
    expect(wasStopped).toBe(true);
  });

  expect(requests).toEqual([]);
  outside.close();
});

test('markup in a title stays text, from the wheel to the result', async ({ rig }) => {
  const title = 'A <marquee>&amp;';
  const artist = '"><marquee>';
  const songs = join(rig.folder, 'songs');
  appendFileSync(writeSong(songs, 'Song', BEATS), `\n#TITLE ${title}\n#ARTIST ${artist}`);
  rig.writeSettings({});
  const { page } = await rig.launch(['--songs', songs]);

  async function expectPlainText(screen: string) {
    await expect(screenNamed(page, screen)).toContainText(title);
    await expect(screenNamed(page, screen)).toContainText(artist);
    await expect(page.locator('marquee')).toHaveCount(0);
  }

  await expect(selectedSong(page)).toContainText(title);
  await expectPlainText('Song select');
  await page.keyboard.press('Enter');
  await expectPlainText('Result');
});
