import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { WASAPI } from '../app/devices/sound/output.ts';
import { monotonicClock } from '../native-io/monotonic-clock.ts';
import { findOnsetsUs, readReference, Recording, toneLevel } from './rigs/recording.ts';
import { SoundCard } from './rigs/sound-card.ts';
import { BEAT_US, isHeard, writeSong } from './rigs/test-song.ts';
import { HAS_MICROMAMBA, onWindows, Windows } from './rigs/wine/windows.ts';

const TONE_HZ = 660;

test.describe('under Wine @long', () => {
  test.skip(!HAS_MICROMAMBA, "Windows' Node is fetched with micromamba");
  let windows: Windows;
  test.beforeAll(async () => void (windows = await Windows.start()));
  test.afterAll(() => windows.close());

  /** Gives the last line of a command that has to succeed. */
  async function json(dataFolder: string, ...args: string[]) {
    const result = await windows.vblank([...args, '--json', '--data-dir', onWindows(dataFolder)]);
    expect(result.code, result.stderr).toBe(0);
    return JSON.parse(result.stdout.trim().split('\n').at(-1)!);
  }

  for (const format of [{}, { rate: 44_100 }, { rate: 96_000, channels: 6 }]) {
    test(`the default output plays on WASAPI, on a device of ${JSON.stringify(format)}`, async () => {
      const card = await SoundCard.start(format);
      windows.restart();
      const recorder = await card.record();
      const { status, underruns } = await windows.probe(['tone', String(TONE_HZ), '4'], card.env);
      await recorder.until(monotonicClock());
      const recording = await recorder.stop();
      await card.close();

      expect(underruns, "WASAPI's 400 periods are not counted as gaps").toBeLessThan(20);
      expect(status).toMatchObject({ driver: 'automatic', hostApi: WASAPI, fallback: null });
      const fromUs = findOnsetsUs(recording)[0] + 1e6;
      expect(toneLevel(recording, TONE_HZ, { fromUs, toUs: fromUs + 200_000 })).toBeGreaterThan(
        0.02,
      );
    });
  }

  test('a file that is held open for a moment is replaced', async () => {
    const path = onWindows(join(windows.folder, 'held.json'));
    expect(await windows.probe(['replaceHeld', path])).toEqual(['old', 'new']);
  });

  test('Windows takes the calls that keep its keys out of a song', async () => {
    expect(await windows.probe(['keyboard'])).toEqual({
      isShiftDown: false,
      isWindowsKeySet: [true, true],
    });
  });

  test('a song in a Japanese folder is inspected, rendered and scanned', async () => {
    const data = join(windows.folder, 'scanned');
    const songs = join(windows.folder, '楽曲 1');
    const chart = onWindows(writeSong(songs, '音階', ['key1', 'key7']));
    expect(await json(data, 'inspect', chart)).toMatchObject({ title: '音階', totalNotes: 2 });

    const out = join(windows.folder, 'out.wav');
    await json(data, 'render', chart, '--level', '--out', onWindows(out));
    const mix = new Recording(await readReference(out), [{ samples: 0, timeUs: 0 }]);
    expect(isHeard(mix, 'key7', { fromUs: BEAT_US, toUs: 1.5 * BEAT_US })).toBe(true);

    expect(await json(data, 'scan', onWindows(songs))).toMatchObject({ charts: 1, failed: 0 });
  });

  test('a backup is made and restored over other settings', async () => {
    const data = join(windows.folder, 'backed up');
    await json(data, 'scan', onWindows(join(windows.folder, 'Program Files/Vblank/assets/songs')));
    const settings = join(data, 'settings.json');
    const backup = onWindows(join(windows.folder, 'backup.zip'));

    writeFileSync(settings, '{"era": 16}');
    await json(data, 'backup', backup);
    writeFileSync(settings, '{"era": 9}');
    await json(data, 'restore', backup);
    expect(JSON.parse(readFileSync(settings, 'utf8'))).toEqual({ era: 16 });
  });

  test('the doctor goes on where HID does not start, and writes its report', async () => {
    const report = join(windows.folder, 'report.json');
    const data = onWindows(join(windows.folder, 'doctor'));
    const { stdout } = await windows.vblank([
      'doctor',
      '--data-dir',
      data,
      '--report',
      onWindows(report),
    ]);

    expect(stdout).toMatch(/controllers: [^]*ok +data-folder/);
    expect(JSON.parse(readFileSync(report, 'utf8')).machine.system).toContain('Windows');
  });
});
