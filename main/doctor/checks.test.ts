import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DEFAULT_SETTINGS, type Settings } from '../../app/model/settings/settings.ts';
import type { MonitorReading } from '../../app/rules/timing/monitor-check.ts';
import { SimulatedDisplay } from '../../app/rules/drift/simulated-display.ts';
import { folderOf } from '../charts/folder.fixture.ts';
import { parseSettings } from '../storage/parse-settings.ts';
import { checkAudio } from './check-audio.ts';
import { checkControllers } from './check-controllers.ts';
import { checkDisplay } from './check-display.ts';
import { checkPriority } from './check-priority.ts';
import { checkDataFolder, checkFile } from './check-storage.ts';
import { checkUdevRules } from './check-udev.ts';
import { describeFindings, fault, passed } from './finding.ts';

describe('the display', () => {
  function findings(
    changes: Partial<Settings>,
    hz: number | null,
    saved: MonitorReading | null = null,
  ) {
    const screens = [{ name: 'DP-1', width: 1920, height: 1080, hz, timing: null }];
    const survey = { system: 'x11', isReachable: true, screens, obstacle: null } as const;
    const all = checkDisplay(survey, { ...DEFAULT_SETTINGS, ...changes }, saved);
    return { era: all.find(({ check }) => check === 'era'), faults: all.filter(({ ok }) => !ok) };
  }

  function readingAt(era: number, hz: number) {
    const settings = { ...DEFAULT_SETTINGS, era };
    return new SimulatedDisplay(settings, hz).check(settings);
  }

  test('is at fault when there is none', () => {
    const survey = { system: 'x11', isReachable: false, screens: [], obstacle: null } as const;
    expect(checkDisplay(survey, DEFAULT_SETTINGS, null)[0]).toMatchObject({ ok: false });
  });

  test("an era's own drift is forecast, and is no fault", () => {
    const { era, faults } = findings({ era: 16, outputType: 's-video' }, 60);
    expect(era?.message).toContain('-100 ms, notes early');
    expect(era?.advice).toContain('Correct to measured rate');
    expect(faults).toEqual([]);
  });

  test('144 Hz is a fault only for an era on the real display', () => {
    expect(findings({ era: 16 }, 144).faults[0]?.message).toContain('72.000 Hz');
    expect(findings({ era: 16, emulatedHz: 60 }, 144).faults).toEqual([]);
    expect(findings({}, 144).faults).toEqual([]);
  });

  test('the saved check gives the rate where the system does not', () => {
    expect(findings({ era: 16 }, null, readingAt(16, 60)).era?.message).toContain('+100 ms');
    expect(findings({ era: 16 }, null).era?.message).toContain('no known rate');
  });

  test('an unsteady check is a fault only under its own settings', () => {
    const reading = readingAt(20, 60);
    const unsteady = reading && { ...reading, lateFrames: 30 };
    expect(findings({ era: 20 }, 60, unsteady).faults).toMatchObject([{ check: 'monitor-check' }]);
    expect(findings({ era: 16 }, 60, unsteady).faults).toEqual([]);
  });

  test('a reused check from another mode shows as drift', () => {
    const { era } = findings({ era: 20, reuseMonitorCheck: true }, 59.95, readingAt(20, 60));
    expect(era?.message).toContain('+100 ms');
    expect(era?.advice).toContain('Monitor check again');
  });
});

test('audio is at fault when it is silent or on a stand-in', () => {
  const outputs = [{ hostApi: 'ALSA', name: 'default' }];
  const playing = {
    state: 'playing',
    hostApi: 'ALSA',
    device: 'default',
    bufferFrames: 128,
    latencyUs: 8000,
  } as const;
  const settings = { ...DEFAULT_SETTINGS, audioDevice: 'USB DAC' };
  const check = (fallback) =>
    checkAudio({ status: { ...playing, fallback }, outputs }, settings, 'linux');

  expect(check(null)).toMatchObject([{ ok: true }, { ok: true, message: 'default (ALSA).' }]);
  expect(check('It is not there')[0]).toMatchObject({
    ok: false,
    message: 'It is not there. "default" on ALSA stands in.',
    advice: expect.stringContaining('USB DAC'),
  });

  const status = { state: 'silent', reason: 'No device' } as const;
  expect(checkAudio({ status, outputs: [] }, settings, 'linux')).toMatchObject([{ ok: false }]);
});

test('a want of priority is no fault, and comes with the way to allow it', () => {
  expect(checkPriority('real-time', 'linux')).toMatchObject({ ok: true, advice: null });
  expect(checkPriority('ordinary', 'linux')).toMatchObject({
    ok: true,
    advice: expect.stringContaining('rtprio'),
  });
  expect(checkPriority('raised', 'win32').advice).toContain('MMCSS');
});

test('a controller that cannot be opened is a fault, and having none is not', () => {
  const controllers = [
    { id: 'a', name: 'A', state: 'live', sides: [1], problem: null },
    { id: 'b', name: 'B', state: 'faulty', sides: [], problem: 'No permission' },
  ] as const;
  expect(checkControllers({ controllers })).toMatchObject([
    { ok: true, message: 'A plays side 2.' },
    { ok: false, advice: 'No permission' },
  ]);
  expect(checkControllers({ controllers: [] })).toMatchObject([{ ok: true }]);
  expect(checkControllers({ failure: 'no addon' })).toMatchObject([{ ok: false }]);
});

test.each([
  ['missing', {}, false, true, 'is not installed'],
  ['missing, with a controller refused', {}, true, false, 'is not installed'],
  ['out of date', { 'etc/70-vblank.rules': 'A' }, true, false, 'lacks some'],
  ['added to', { 'etc/70-vblank.rules': 'B\r\nC\r\nA\r\n' }, true, true, 'is installed'],
])('the udev rule: %s', async (_, files, isAnyRefused, ok, message) => {
  const pathOf = folderOf({ ...files, shipped: '# Ours\nA\nB\n' });
  const finding = await checkUdevRules(pathOf('shipped'), [pathOf('etc')], isAnyRefused);
  expect(finding).toMatchObject({ ok, message: expect.stringContaining(message) });
});

test('settings are at fault when damaged or newer', () => {
  const check = (text: string) => checkFile('settings', 'settings.json', parseSettings(text));
  expect(check('{"era": 16}').ok).toBe(true);
  expect(check('{"era": 99}').message).toContain('"era"');
  expect(check('{"formatVersion": 3}').ok).toBe(false);
});

test('the data folder is tried, and left as it was', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'vblank-doctor-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, 'file'), '');

  expect((await checkDataFolder(join(folder, 'new', 'data'))).ok).toBe(true);
  expect((await checkDataFolder(join(folder, 'file', 'data'))).ok).toBe(false);
  expect(await readdir(folder)).toEqual(['file']);
});

test('the text puts advice under its finding, and ends with what to mend', () => {
  expect(describeFindings([passed('era', 'Fine.'), fault('audio', 'Mute.', 'One\nTwo')])).toBe(
    'ok     era: Fine.\nFAULT  audio: Mute.\n       One\n       Two\n\nTo mend: audio.',
  );
});
