import fc from 'fast-check';
import { expect, it } from 'vitest';
import { damagedBytes, runs } from '../../app/fuzz.fixture.ts';
import { oddCharts } from '../../app/rules/parsing/odd-charts.fixture.ts';
import { autoplayCues } from '../../app/rules/play/chart-as-played.ts';
import { KeysoundQueue } from '../../native-io/audio/keysound-queue.ts';
import { createSampleStore, storeSound } from '../../native-io/audio/sample-store.ts';
import { packBackground, SongTrack } from '../../native-io/audio/song-track.ts';
import { createSoundBank } from '../../native-io/audio/sound-bank.ts';
import { sine } from '../../native-io/audio/sounds.fixture.ts';
import { decodeSound } from './decode-sound.ts';
import { mixLength } from './offline-mix.ts';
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

it('a chart with any tempos, stops and lengths has a mix of a whole length', () => {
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

    // It may last for hours, so only its start is heard.
    const track = new SongTrack(bank, packBackground(cues), new KeysoundQueue());
    const block = new Float32Array(256);
    track.addTo(block, { keys: 1, background: 1 });
    expect(block.every(Number.isFinite)).toBe(true);
  });
  fc.assert(property, runs(100));
});
