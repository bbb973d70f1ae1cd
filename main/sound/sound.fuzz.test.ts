import fc from 'fast-check';
import { expect, it } from 'vitest';
import { oddCharts } from '../../app/chart/odd-charts.fixture.ts';
import { damagedBytes, runs } from '../../app/fuzz.fixture.ts';
import { createSampleStore, storeSound } from '../../native-io/audio/sample-store.ts';
import { createSoundBank } from '../../native-io/audio/sound-bank.ts';
import { sine } from '../../native-io/audio/sounds.fixture.ts';
import { decodeSound } from './decode-sound.ts';
import { autoplayCues, mixLength, mixOffline } from './offline-mix.ts';
import { encode, flac, FLAC_FRAME_SAMPLES, wav } from './sound-files.fixture.ts';

const TONE = sine(440, 2 * FLAC_FRAME_SAMPLES);

it.each([
  ['WAV', 150, () => wav([TONE.subarray(0, 16)])],
  ['Ogg', 30, () => encode('ogg', [TONE])],
  ['FLAC', 15, () => flac(TONE)],
  ['MP3', 15, () => encode('mp3', [TONE])],
])('a damaged %s file gives a sound or an error', async (_, quickRuns, make) => {
  const property = fc.asyncProperty(damagedBytes(await make()), async (file) => {
    const result = await decodeSound(file).catch((error) => error);
    expect(result instanceof Error || result[0].length > 0).toBe(true);
  });
  await fc.assert(property, runs(quickRuns));
});

it('a chart with any tempos, stops and lengths has a mix of a whole length, within full scale', () => {
  const store = createSampleStore();
  const file = storeSound(store, [TONE]);

  const property = fc.property(oddCharts, (chart) => {
    const bank = createSoundBank(
      store,
      chart.sounds.map((slice) => ({ ...slice, file })),
    );
    const cues = autoplayCues(chart);
    const frames = mixLength(bank, cues);
    expect(Number.isSafeInteger(frames) && frames >= 0).toBe(true);

    for (const block of mixOffline(bank, cues, Math.min(frames, 2048))) {
      expect(block.every((sample) => Math.abs(sample) <= 1)).toBe(true);
    }
  });
  fc.assert(property, runs(10));
});
