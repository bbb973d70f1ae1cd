import { expect, type Page } from '@playwright/test';
import { cabinetTest as test, screenNamed, songsListed, type CabinetRig } from './rigs/cabinet.ts';
import { judgementOnScreen } from './rigs/screen-pixels.ts';
import { writeSong } from './rigs/test-song.ts';

const NO_VSYNC = ['--disable-gpu-vsync', '--disable-frame-rate-limit'];
const FRAMES = 150;
const REFRESH_MS = 1000 / 60;
/** Chromium blurs the page's clock by this much. */
const CLOCK_GRAIN_MS = 0.1;

for (const isKiosk of [true, false]) {
  const name = isKiosk
    ? '--cabinet fills the screen and hides the cursor'
    : 'without --cabinet it is a window with a cursor';

  test(`${name}, and the first launch has three songs`, async ({ rig }) => {
    const { app, page } = await rig.launch([], { windowed: !isKiosk });
    await expect(songsListed(page)).toContainText([
      'Last Token Lounge',
      'Phosphor Sunrise',
      'Raster Chase',
    ]);
    await expect(songsListed(page)).toHaveCount(3);
    await expect(page.locator('body')).toHaveCSS('cursor', isKiosk ? 'none' : /auto|default/);

    const readWindow = () =>
      app.evaluate(({ BrowserWindow, Menu, powerSaveBlocker, screen }) => {
        const [window] = BrowserWindow.getAllWindows();
        const bounds = [window.getContentBounds(), screen.getPrimaryDisplay().bounds];
        return {
          isFullScreen: window.isFullScreen(),
          fillsScreen: new Set(bounds.map((each) => JSON.stringify(each))).size === 1,
          hasMenu: Menu.getApplicationMenu() !== null,
          keepsAwake: powerSaveBlocker.isStarted(0),
        };
      });
    await expect.poll(readWindow).toMatchObject({
      isFullScreen: isKiosk,
      ...(isKiosk && { fillsScreen: true }),
      hasMenu: false,
      keepsAwake: true,
    });
  });
}

for (const isKiosk of [true, false]) {
  test(`the screen is never white before the logo, ${isKiosk ? 'with' : 'without'} --cabinet`, async ({
    rig,
  }) => {
    let brightest = 0;
    const look = () =>
      (brightest = Math.max(brightest, Math.min(...rig.display.pixelAt(100, 600))));
    const watch = setInterval(look, 1);
    const { page } = await rig.launch([], { windowed: !isKiosk });
    await expect(screenNamed(page, 'Song select')).toBeVisible();
    clearInterval(watch);

    await expect.poll(() => rig.display.pixelAt(100, 600)).not.toEqual([0, 0, 0]);
    expect(brightest).toBeLessThan(128);
  });
}

test('fullscreen is remembered, and so is leaving it', async ({ rig }) => {
  for (const isFullScreen of [false, true, false]) {
    const { app, page, exited } = await rig.launch([], { windowed: true });
    await expect(screenNamed(page, 'Song select')).toBeVisible();
    const read = () =>
      app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isFullScreen());
    expect(await read()).toBe(isFullScreen);

    await rig.strike('F11');
    await expect.poll(read).toBe(!isFullScreen);
    await rig.strike('ctrl+q');
    await exited;
  }
});

test('with no OpenGL driver at all it draws a song, with no flag @long', async ({ rig }) => {
  const chart = writeSong(rig.folder, 'Long', Array(300).fill('key1'));
  const env = {
    LIBGL_DRIVERS_PATH: '/none',
    __EGL_VENDOR_LIBRARY_DIRS: '/none',
    __GLX_VENDOR_LIBRARY_NAME: 'none',
  };
  const { page } = await rig.launch(['play', chart, '--autoplay'], { env });
  await expect.poll(() => judgementOnScreen(page)).toBe('pgreat');
});

/** The lengths of the render loop's next frames, shortest first. */
async function frameLengthsMs(page: Page) {
  const startsMs = await page.evaluate((frames) => {
    const request = requestAnimationFrame;
    const timesMs: number[] = [];

    return new Promise<number[]>((resolve) => {
      window.requestAnimationFrame = (callback) =>
        request((refreshMs) => {
          // Preact asks for frames too, and has no use for their time.
          if (callback.length === 1 && timesMs.push(performance.now()) > frames) resolve(timesMs);
          callback(refreshMs);
        });
    });
  }, FRAMES);

  return startsMs
    .slice(1)
    .map((startMs, index) => startMs - startsMs[index])
    .sort((a, b) => a - b);
}

/** An era's boot screen costs nothing to draw, so only the loop itself can hold a frame back. */
async function eraFrameLengthsMs(rig: CabinetRig, era: string) {
  const chart = writeSong(rig.folder, 'Long', Array(300).fill('key1'));
  const { page } = await rig.launch(['play', chart, '--autoplay', '--era', era], {
    chromium: NO_VSYNC,
  });
  await expect(screenNamed(page, 'Boot')).toBeVisible();
  return frameLengthsMs(page);
}

test.describe('with v-sync off', () => {
  test('no frame of modern timing is shorter than 12.5 ms', async ({ rig }) => {
    const { page } = await rig.launch([], { chromium: NO_VSYNC });
    await expect(screenNamed(page, 'Song select')).toBeVisible();

    const [shortestMs] = await frameLengthsMs(page);
    expect(shortestMs).toBeGreaterThanOrEqual(12.5 - CLOCK_GRAIN_MS);
    expect(shortestMs).toBeLessThan(REFRESH_MS);
  });

  test('no frame of version 11 is shorter than 13 ms @long', async ({ rig }) => {
    const [shortestMs] = await eraFrameLengthsMs(rig, '11');
    expect(shortestMs).toBeGreaterThanOrEqual(13 - CLOCK_GRAIN_MS);
    expect(shortestMs).toBeLessThan(REFRESH_MS);
  });

  test('version 9, which has no minimum frame time, races @long', async ({ rig }) => {
    const lengthsMs = await eraFrameLengthsMs(rig, '9');
    expect(lengthsMs[FRAMES / 2]).toBeLessThan(10);
  });
});
