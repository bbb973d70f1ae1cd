import fc from 'fast-check';
import { expect, test } from 'vitest';
import { modeSteps } from './mode-steps.ts';
import {
  parseDisplaysProfile,
  parseVideoControllers,
  parseWlrRandr,
  parseXrandr,
} from './screens.ts';
import { surveyDisplay, windowSystemOf } from './survey-display.ts';

const XRANDR = `Screen 0: minimum 8 x 8, current 3200 x 1080, maximum 32767 x 32767
DP-1 connected 1280x1024+1920+0 (0x3a) normal (normal) 0mm x 0mm
\tIdentifier: 0x3c
  1280x1024 (0x3a)  0.000MHz *current
        h: width  1280 start    0 end    0 total    0 skew    0 clock   0.00KHz
        v: height 1024 start    0 end    0 total    0           clock   0.00Hz
DP-2 disconnected (normal)
HDMI-1 connected primary 1920x1080+0+0 (0x48) normal (normal) 520mm x 290mm
  1920x1080 (0x47) 148.500MHz +HSync +VSync +preferred
        h: width  1920 start 2008 end 2052 total 2200 skew    0 clock  67.50KHz
        v: height 1080 start 1084 end 1089 total 1125           clock  60.00Hz
  1920x1080 (0x48) 138.500MHz +HSync -VSync *current
        h: width  1920 start 1968 end 2000 total 2080 skew    0 clock  66.59KHz
        v: height 1080 start 1083 end 1088 total 1111           clock  59.93Hz
`;

test('xrandr gives the exact rate of each current mode, the primary screen first', () => {
  expect(parseXrandr(XRANDR)).toMatchObject([
    { name: 'HDMI-1', width: 1920, height: 1080, hz: expect.closeTo(59.9339, 4) as number },
    { name: 'DP-1', hz: null, timing: null },
  ]);
});

test('wlr-randr gives the current mode of each screen that is on', () => {
  const listing = `DP-1 "A 27 (DP-1)"
  Modes:
    2560x1440 px, 59.951000 Hz (preferred)
    2560x1440 px, 143.912003 Hz (current)
DP-2 "B"
  Enabled: no
  Modes:
    1920x1080 px, 60.000000 Hz (preferred)
`;
  expect(parseWlrRandr(listing)).toMatchObject([{ name: 'DP-1', width: 2560, hz: 143.912003 }]);
});

test("Windows' 59 Hz is 59.94 Hz, and an idle adapter is no screen", () => {
  expect(
    parseVideoControllers('  |Idle\r\n1920 1080 59|GPU 9\r\n800 600 1|Basic\r\n'),
  ).toMatchObject([
    { name: 'GPU 9', hz: expect.closeTo(59.94, 2) as number },
    { name: 'Basic', hz: null },
  ]);
});

test('system_profiler gives the main screen first', () => {
  const screens = [
    { _name: 'Side', _spdisplays_resolution: '1440 x 900' },
    {
      _name: 'Main',
      _spdisplays_resolution: '1920 x 1080 @ 120.00Hz',
      spdisplays_main: 'spdisplays_yes',
    },
  ];
  const json = JSON.stringify({ SPDisplaysDataType: [{}, { spdisplays_ndrvs: screens }] });
  expect(parseDisplaysProfile(json)).toMatchObject([
    { name: 'Main', hz: 120 },
    { name: 'Side', hz: null },
  ]);
});

test('a listing cut anywhere gives no wrong rate', () => {
  fc.assert(
    fc.property(fc.nat(XRANDR.length), (length) => {
      for (const { hz } of parseXrandr(XRANDR.slice(0, length))) {
        expect(hz ?? 59.9339).toBeCloseTo(59.9339, 4);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a modeline keeps the screen's own timing, or else is standard 1080p", () => {
  expect(modeSteps('x11', parseXrandr(XRANDR)[0])).toContain(
    '1920x1080_59.95 138.537 1920 1968 2000 2080 1080 1083 1088 1111 +hsync -vsync\n' +
      '  xrandr --addmode HDMI-1 1920x1080_59.95',
  );
  expect(modeSteps('x11', undefined)).toContain('297.000 1920 2008 2052 2200 1080 1084 1089 1125');
});

test('Wayland comes before X11', () => {
  expect(windowSystemOf('linux', { DISPLAY: ':0', WAYLAND_DISPLAY: 'wayland-0' })).toBe('wayland');
  expect(windowSystemOf('linux', { DISPLAY: ':0' })).toBe('x11');
});

test('a missing tool leaves the rate unknown, and a dead server is no display', async () => {
  const failing = (error: Error) => surveyDisplay('x11', true, () => Promise.reject(error));

  expect(await failing(Object.assign(new Error('spawn'), { code: 'ENOENT' }))).toMatchObject({
    isReachable: true,
    obstacle: 'xrandr is not installed',
  });
  expect(await failing(new Error("Can't open display :7"))).toMatchObject({ isReachable: false });
});
