import { describe, expect, it } from 'vitest';
import { planPicture } from './scaling.ts';
import { SCALINGS } from './timing-choice.ts';
import { settingsOf } from './timing.fixture.ts';

const size = (width, height) => ({ width, height });

describe.each([
  ['4:3', size(1024, 768)],
  ['16:9', size(1920, 1080)],
  ['nearly 16:9', size(1366, 768)],
  ['21:9', size(3440, 1440)],
  ['portrait', size(1080, 1920)],
  ['tiny', size(333, 251)],
])('on a %s display', (_, window) => {
  const plans = (scaling) =>
    [
      [settingsOf(1, { scaling }), [4 / 3]],
      [settingsOf(16, { scaling }), [4 / 3]],
      [settingsOf(27, { scaling }), [16 / 9]],
      [settingsOf(31, { scaling }), [16 / 9]],
      [settingsOf('modern', { scaling, resolution: 'hd' }), [16 / 9]],
      [settingsOf('modern', { scaling }), [4 / 3, 16 / 9]],
    ].map(([settings, aspects]) => ({ ...planPicture(settings, window, true), aspects }));

  it.each(SCALINGS)('%s scaling fits and never distorts', (scaling) => {
    for (const { shown, aspect, aspects } of plans(scaling)) {
      expect(aspects).toContain(aspect);
      expect(Math.abs(shown.height - shown.width / aspect)).toBeLessThan(1);
      expect(shown.width).toBeLessThanOrEqual(window.width);
      expect(shown.height).toBeLessThanOrEqual(window.height);
    }
  });

  it.each(['intended', 'supersampled'])('%s scaling has bars on two sides at most', (scaling) => {
    for (const { shown } of plans(scaling)) {
      expect(Math.min(window.width - shown.width, window.height - shown.height)).toBe(0);
    }
  });
});

it.each([
  [16, 'intended', size(640, 480), size(640, 480), size(1440, 1080)],
  [16, 'pixel-perfect', size(640, 480), size(640, 480), size(1280, 960)],
  [16, 'supersampled', size(640, 480), size(1920, 1440), size(1440, 1080)],
  [1, 'pixel-perfect', size(640, 240), size(640, 240), size(1280, 960)],
  ['modern', 'supersampled', size(1920, 1440), size(1920, 1440), size(1440, 1080)],
])('era %s, %s, goes from SD to 1920x1080', (era, scaling, scene, canvas, shown) => {
  const settings = settingsOf(era, { scaling, resolution: 'sd' });
  expect(planPicture(settings, size(1920, 1080), true)).toMatchObject({ scene, canvas, shown });
});

it('draws at HD at most without a GPU', () => {
  const sceneWith = (hasGpu) => planPicture(settingsOf('modern'), size(3840, 2160), hasGpu).scene;
  expect([true, false].map(sceneWith)).toEqual([size(3840, 2160), size(1280, 720)]);
});
