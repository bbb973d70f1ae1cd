import { expect, type ElectronApplication } from '@playwright/test';
import { cabinetTest as test, figure, type CabinetRig } from './rigs/cabinet.ts';
import type { Settings } from '../app/model/settings/settings.ts';
import { median } from '../app/statistics.ts';
import { Operator } from './rigs/operator.ts';
import { followSong, writeSong } from './rigs/test-song.ts';

/** Software rendering fills this on every refresh of a fast mode. */
const SCREEN = { width: 320, height: 240 };
const FRAMES = 300;

/** As Windows and Wayland do with two monitors, the system claims the other one's rate. */
async function claimRate(app: ElectronApplication, hz: number) {
  await app.evaluate(({ screen }, displayFrequency) => {
    const display = { ...screen.getPrimaryDisplay(), displayFrequency };
    screen.getDisplayMatching = () => display;
    screen.emit('display-metrics-changed');
  }, hz);
}

/** How many refreshes a frame of a song usually lasts, told from when WebGL draws. */
async function refreshesPerFrame(
  rig: CabinetRig,
  hz: number,
  settings: Partial<Settings>,
  claimedHz = hz,
) {
  rig.writeSettings(settings);
  const chart = writeSong(rig.folder, 'Long', Array(300).fill('key1'));
  const { app, page } = await rig.launch(['play', chart, '--autoplay']);
  const song = await followSong(page);
  await claimRate(app, claimedHz);
  await song.until(1e6);

  const stampsMs = await page.evaluate((frames) => {
    const stamps = new Set<number>();
    const { prototype } = WebGL2RenderingContext;
    const { drawElements } = prototype;
    return new Promise<number[]>((resolve) => {
      prototype.drawElements = function (...args) {
        if (stamps.add(Number(document.timeline.currentTime)).size > frames) resolve([...stamps]);
        drawElements.apply(this, args);
      };
    });
  }, FRAMES);
  return median(stampsMs.slice(1).map((stampMs, at) => ((stampMs - stampsMs[at]) * hz) / 1000));
}

const CASES: [
  hz: number,
  name: string,
  Partial<Settings>,
  refreshes: number,
  claimedHz?: number,
][] = [
  [59.95, 'modern timing @long', {}, 1],
  [120, 'modern timing @long', {}, 1],
  [144, 'modern timing', {}, 1],
  [60, 'modern timing with 144 Hz claimed', {}, 1, 144],
  [144, 'modern timing with 60 Hz claimed @long', {}, 1, 60],
  [120, 'version 27 in its 120 Hz mode @long', { era: 27, refreshMode: 120 }, 1],
  [120, 'version 11 @long', { era: 11 }, 2],
  [144, 'version 11 @long', { era: 11 }, 2],
];

for (const [hz, name, settings, refreshes, claimedHz] of CASES) {
  test.describe(`at ${hz} Hz`, () => {
    test.use({ monitor: { ...SCREEN, hz } });

    test(`${name}: a frame lasts ${refreshes} refresh @real-time`, async ({ rig }) => {
      expect(await refreshesPerFrame(rig, hz, settings, claimedHz)).toBeCloseTo(refreshes, 1);
    });
  });
}

test.describe('at 59.95 Hz', () => {
  test.use({ monitor: { width: 640, height: 480, hz: 59.95 } });

  test('the operator is shown the real rate, whatever is claimed @long', async ({ rig }) => {
    const { app, page } = await rig.launch();
    const operator = await Operator.openMenu(rig, page);
    await claimRate(app, 144);
    await operator.enter('Screen');

    await expect(figure(page, 'Nominal rate')).toContainText('144');
    await expect(figure(page, 'Measured rate')).toContainText('59.95', { timeout: 30_000 });
  });
});
