import { truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { sine } from '../../native-io/audio/sounds.fixture.ts';
import { findSounds } from '../songs/song-files.ts';
import { decoderPool } from './decoder-pool.ts';
import { loadSounds, soundDurationUs } from './load-sounds.ts';
import { DECODER_THREAD, folderWith } from './song-files.fixture.ts';
import { SongSounds } from './song-sounds.ts';
import { encode, wav } from './sound-files.fixture.ts';

const pool = decoderPool(DECODER_THREAD);
afterAll(() => pool.close());

const SECOND = wav([sine(440, 22_050, 0.5, 22_050)], { rate: 22_050 });
const whole = (file: string) => ({ file, startUs: 0, endUs: null });
const found = (folder: string, sources) => findSounds(join(folder, 'chart.bms'), sources);

it('decodes each file once, whatever it is called and however it is sliced', async () => {
  const folder = await folderWith({
    'a.wav': SECOND,
    'b.wav': await encode('ogg', [sine(440, 4800)]),
  });
  const sources = [
    whole('a.wav'),
    { file: 'A.OGG', startUs: 250_000, endUs: 750_000 },
    whole('b.wav'),
  ];
  const progress: number[][] = [];

  const { bank, warnings } = await loadSounds(new SongSounds(pool), found(folder, sources), {
    onProgress: (...counts) => progress.push(counts),
  });

  expect(warnings).toEqual([]);
  expect([0, 1, 2].map((sound) => soundDurationUs(bank, sound))).toEqual([1e6, 500_000, 100_000]);
  expect(bank.samples.byteLength / 2).toBeCloseTo(48_000 + 4800, -1);
  expect(progress).toEqual([
    [1, 3],
    [2, 3],
    [3, 3],
  ]);
});

it('names the sounds that are missing, broken or too large, and loads the rest', async () => {
  const folder = await folderWith({ 'bad.wav': 'text', 'huge.wav': '', 'good.wav': SECOND });
  await truncate(join(folder, 'huge.wav'), 257 * 2 ** 20);
  const sources = ['gone.wav', 'bad.wav', 'huge.wav', 'good.wav'].map(whole);

  const { bank, warnings } = await loadSounds(new SongSounds(pool), found(folder, sources));

  expect(warnings).toEqual([
    'missing sound: gone.wav',
    'unplayable sound: bad.wav: it is not WAV, Ogg, FLAC or MP3',
    'unplayable sound: huge.wav: it is larger than 256 MiB',
  ]);
  expect(sources.map((_, sound) => soundDurationUs(bank, sound))).toEqual([0, 0, 0, 1e6]);
});

it('stops when it is aborted', async () => {
  const names = Array.from({ length: 20 }, (_, index) => `${index}.wav`);
  const folder = await folderWith(Object.fromEntries(names.map((name) => [name, SECOND])));
  const abort = new AbortController();

  const loading = loadSounds(new SongSounds(pool), found(folder, names.map(whole)), {
    signal: abort.signal,
    onProgress: () => abort.abort(),
  });
  await expect(loading).rejects.toMatchObject({ name: 'AbortError' });
});
