import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { BUILD_FOLDER, CHECKOUT } from '../main/launcher/checkout.ts';
import { ensureElectron } from '../main/launcher/electron-runtime.ts';
import { cabinetTest as test } from './rigs/cabinet.ts';
import { readReference, Recording } from './rigs/recording.ts';
import { BEAT_US, isHeard, writeSong } from './rigs/test-song.ts';

const CLI = join(CHECKOUT, BUILD_FOLDER, 'cli.js');
const NO_DISPLAY = { DISPLAY: undefined, WAYLAND_DISPLAY: undefined };
const BEATS = ['key1', 'scratch', 'key7'] as const;

test('every command has --help @long', async ({ rig }) => {
  const { code, stdout } = await rig.run(['--help'], NO_DISPLAY);
  const commands = stdout.split('Commands:')[1].match(/(?<=^ {2})[a-z-]+/gm) ?? [];
  expect(code).toBe(0);
  expect(commands).toEqual(
    expect.arrayContaining(['play', 'replay', 'inspect', 'render', 'drift']),
  );

  for (const command of commands) {
    expect(await rig.run([command, '--help'], NO_DISPLAY)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`Usage: vblank ${command}`),
    });
  }
});

test('a command ends quietly when its reader goes, and fails on a full disk', async ({ rig }) => {
  const inspect = [CLI, 'inspect', writeSong(rig.folder, 'Scale', BEATS)];
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  const exitCodeWith = async (stdout: 'pipe' | number) => {
    const child = spawn(await ensureElectron(), inspect, {
      env,
      stdio: ['ignore', stdout, 'ignore'],
    });
    child.stdout?.destroy();
    return (await once(child, 'exit'))[0];
  };
  expect(await exitCodeWith('pipe')).toBe(0);
  expect(await exitCodeWith(openSync('/dev/full', 'w'))).toBe(1);
});

test('play --json prints its report and nothing else', async ({ rig }) => {
  const chart = writeSong(rig.folder, 'Scale', BEATS);
  const file = join(rig.folder, 'report.json');
  const { code, stdout } = await rig.run(['play', chart, '--autoplay', '--json', '--report', file]);
  expect(code).toBe(0);

  const report = JSON.parse(stdout);
  expect(report).toMatchObject({
    notes: 3,
    exScore: 6,
    maxCombo: 3,
    droppedFrames: expect.any(Number),
    underruns: expect.any(Number),
    maxDriftMs: expect.any(Number),
    replay: rig.replays()[0],
  });
  expect(report.frames).toBeGreaterThan(0);
  expect(readFileSync(file, 'utf8')).toBe(stdout);

  const verified = await rig.run(['replay', report.replay, '--verify', '--json'], NO_DISPLAY);
  expect(JSON.parse(verified.stdout)).toMatchObject({ hash: report.hash, matches: true });
});

test('a missing chart and a missing display are errors of one line', async ({ rig }) => {
  const absent = join(rig.folder, 'absent.bme');
  for (const command of [['play'], ['inspect'], ['render', '--out', join(rig.folder, 'out.wav')]]) {
    expect(await rig.run([...command, absent])).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/^.*absent\.bme: .+\n$/),
    });
  }

  expect(await rig.run(['play', writeSong(rig.folder, 'Scale', BEATS)], NO_DISPLAY)).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^There is no display.*\n$/),
  });
});

test('inspect, render and drift need no display', async ({ rig }) => {
  const chart = writeSong(rig.folder, 'Scale', BEATS);
  const json = async (...args: string[]) => {
    const { code, stdout } = await rig.run([...args, '--json'], NO_DISPLAY);
    expect(code).toBe(0);
    return JSON.parse(stdout);
  };

  expect(await json('inspect', chart)).toMatchObject({
    title: 'Scale',
    mode: 'beat-7k',
    totalNotes: 3,
    lastNoteUs: 2 * BEAT_US,
    warnings: [],
  });

  const { out } = await json('render', chart, '--out', join(rig.folder, 'out.wav'));
  const mix = new Recording(await readReference(out), [{ samples: 0, timeUs: 0 }]);
  const heardOn = (beat: number) =>
    BEATS.filter((lane) =>
      isHeard(mix, lane, { fromUs: beat * BEAT_US, toUs: (beat + 0.5) * BEAT_US }),
    );
  expect([0, 1, 2].map(heardOn)).toEqual(BEATS.map((lane) => [lane]));

  const { engineHz, driftMs } = await json('drift', '--era', '1', '--display', '60');
  expect(engineHz).toBeCloseTo(59.826, 2);
  expect(driftMs).toBeLessThan(-100);
});
