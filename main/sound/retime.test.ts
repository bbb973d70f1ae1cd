import { expect, it } from 'vitest';
import { createSampleStore, storeSound } from '../../native-io/audio/sample-store.ts';
import { packBackground } from '../../native-io/audio/song-track.ts';
import { createSoundBank } from '../../native-io/audio/sound-bank.ts';
import { measureLoudness } from './loudness.ts';
import { retime } from './retime.ts';

const RATE = 48_000;
const tone = (hz: number, seconds: number, level = 0.5) =>
  Float32Array.from(
    { length: seconds * RATE },
    (_, at) => level * Math.sin((2 * Math.PI * hz * at) / RATE),
  );

it.each([
  [50, true, 440],
  [85, true, 440],
  [200, true, 440],
  [50, false, 220],
  [150, false, 660],
])(
  'at %i%% with the pitch kept %s, a tone of 440 Hz has %i and holds its level',
  (ratePercent, keepsPitch, hz) => {
    const [sound] = retime([tone(440, 3)], { ratePercent, keepsPitch });
    expect(sound.length).toBeCloseTo((3 * RATE * 100) / ratePercent, -1);

    const second = sound.subarray(RATE / 10, RATE / 10 + RATE);
    expect(
      Math.abs(second.filter((sample, at) => sample >= 0 && second[at - 1] < 0).length - hz),
    ).toBeLessThanOrEqual(1);
    expect(Math.sqrt(second.reduce((sum, sample) => sum + sample ** 2, 0) / RATE)).toBeCloseTo(
      0.5 / Math.SQRT2,
      2,
    );
  },
);

it.each([13, 50, 200])(
  'at %i%% keeps an attack at the start, and any length of sound a number',
  (ratePercent) => {
    for (const frames of [1, 700, 769, 5000]) {
      const source = tone(300, 1).subarray(10, 10 + frames);
      const [sound] = retime([source], { ratePercent, keepsPitch: true });
      const kept = Math.min(frames, sound.length, 768);
      expect([sound.subarray(0, kept), sound.some(Number.isNaN)]).toEqual([
        source.subarray(0, kept),
        false,
      ]);
    }
  },
);

// The cases of EBU Tech 3341: a stereo tone of 1 kHz, alone and between quieter ones that are gated.
it.each([
  [[[-23, 20]], -23],
  [[[-33, 20]], -33],
  [
    [
      [-72, 10],
      [-36, 10],
      [-23, 60],
      [-36, 10],
      [-72, 10],
    ],
    -23,
  ],
  [
    [
      [-26, 20],
      [-20, 20.1],
      [-26, 20],
    ],
    -23,
  ],
])('measures %j as %i LUFS', (parts, lufs) => {
  const store = createSampleStore();
  const files = parts.map(([db, seconds]) =>
    storeSound(store, [tone(1000, seconds, 10 ** (db / 20))]),
  );
  const bank = createSoundBank(
    store,
    files.map((file) => ({ file, startUs: 0, endUs: null })),
  );
  let endUs = 0;
  const cues = parts.map(([, seconds], sound) => ({
    sound,
    timeUs: (endUs += seconds * 1e6) - seconds * 1e6,
  }));
  expect(
    Math.abs(measureLoudness(bank, packBackground(cues), 0, (endUs * RATE) / 1e6) - lufs),
  ).toBeLessThan(0.1);
});
