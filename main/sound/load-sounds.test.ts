import { truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { createSampleStore } from '../../native-io/audio/sample-store.ts';
import { sine } from '../../native-io/audio/sounds.fixture.ts';
import { SongFolder } from '../charts/song-folder.ts';
import { DecoderPool } from './decoder-pool.ts';
import { loadSounds, soundDurationUs } from './load-sounds.ts';
import { DECODER_THREAD, folderWith } from './song-files.fixture.ts';
import { SongSounds } from './song-sounds.ts';
import { encode, wav } from './sound-files.fixture.ts';

const pool = new DecoderPool(DECODER_THREAD);
afterAll(() => pool.close());

const SECOND = wav([sine(440, 22_050, 0.5, 22_050)], { rate: 22_050 });
const whole = (file: string) => ({ file, startUs: 0, endUs: null });
const open = (folder: string) => SongFolder.open(join(folder, 'chart.bms'));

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

  const { bank, warnings } = await loadSounds(new SongSounds(pool), sources, await open(folder), {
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

  const { bank, warnings } = await loadSounds(new SongSounds(pool), sources, await open(folder));

  expect(warnings).toEqual([
    'missing sound: gone.wav',
    'unplayable sound: bad.wav: it is not WAV, Ogg Vorbis, FLAC or MP3',
    'unplayable sound: huge.wav: it is larger than 256 MiB',
  ]);
  expect(sources.map((_, sound) => soundDurationUs(bank, sound))).toEqual([0, 0, 0, 1e6]);
});

it('stops when it is aborted', async () => {
  const names = Array.from({ length: 20 }, (_, index) => `${index}.wav`);
  const folder = await folderWith(Object.fromEntries(names.map((name) => [name, SECOND])));
  const abort = new AbortController();

  const loading = loadSounds(new SongSounds(pool), names.map(whole), await open(folder), {
    signal: abort.signal,
    onProgress: () => abort.abort(),
  });
  await expect(loading).rejects.toMatchObject({ name: 'AbortError' });
});

it('replaces decoders that crash, and fails only their files', async () => {
  const fragile = `import { parentPort } from 'node:worker_threads';
    parentPort.on('message', ({ path }) =>
      path === 'poison' ? process.exit(1) : parentPort.postMessage({ sound: path }));`;
  const crashing = new DecoderPool(new URL(`data:text/javascript,${encodeURIComponent(fragile)}`));
  onTestFinished(() => crashing.close());

  const store = createSampleStore();
  const paths = [...Array(5).fill('poison'), 'fine'];
  const results = await Promise.allSettled(paths.map((path) => crashing.decode({ path, store })));
  expect(results.map(({ status }) => status)).toEqual([...Array(5).fill('rejected'), 'fulfilled']);
});

it('ends a decoder that is still busy with a file that nobody wants any more', async () => {
  const endless = `import { parentPort } from 'node:worker_threads';
    parentPort.on('message', () => { for (;;); });`;
  const stuck = new DecoderPool(new URL(`data:text/javascript,${encodeURIComponent(endless)}`));
  onTestFinished(() => stuck.close());
  const abort = new AbortController();

  const decoding = stuck.decode({ path: 'long', store: createSampleStore() }, abort.signal);
  abort.abort();
  await expect(decoding).rejects.toMatchObject({ name: 'AbortError' });
});
