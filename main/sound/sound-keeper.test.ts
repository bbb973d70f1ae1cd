import { writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { sine } from '../../native-io/audio/sounds.fixture.ts';
import { loadChart } from '../charts/load-chart.ts';
import { findSounds, type FoundSounds } from '../songs/song-files.ts';
import { decoderPool } from './decoder-pool.ts';
import { loadAhead } from './load-ahead.ts';
import { loadSounds, soundDurationUs } from './load-sounds.ts';
import { DECODER_THREAD, folderWith } from './song-files.fixture.ts';
import { wav } from './sound-files.fixture.ts';
import { SoundKeeper } from './sound-keeper.ts';

const pool = decoderPool(DECODER_THREAD);
afterAll(() => pool.close());

const tone = (ms: number) => wav([sine(440, 48 * ms)], { rate: 48_000 });

/** A chart that plays `a.wav`, `b.wav` and so on, one for each letter. */
function chartOf(letters: string) {
  const headers = [...letters].map((letter) => `#WAV0${letter} ${letter}.wav`);
  return ['#BPM 120', ...headers, `#00111:${letters.replaceAll(/./g, '0$&')}`].join('\n');
}

async function songWith(charts: Record<string, string>) {
  const sounds = [...'abcd'].map((letter, at) => [`${letter}.wav`, tone(100 * (at + 1))]);
  const path = await folderWith({ ...Object.fromEntries(sounds), ...charts });
  const open = (name: string, draw = 1) =>
    findSounds(join(path, name), loadChart(join(path, name), () => draw).chart.sounds);
  return { path, open };
}

/** A keeper on real decoders, with a list of the letters whose files they were given. */
function watchedKeeper(onDecode = () => {}) {
  const decoded: string[] = [];
  const keeper = new SoundKeeper({
    call(name, args, options) {
      decoded.push(basename(args[0], '.wav'));
      onDecode();
      return pool.call(name, args, options);
    },
  });

  const rest = (found: FoundSounds, signal = new AbortController().signal) =>
    loadAhead(keeper.soundsFor(found), found, signal);
  /** Gives the length of each sound, in milliseconds. */
  const play = async (found: FoundSounds) => {
    const { bank } = await loadSounds(keeper.soundsFor(found), found);
    return found.sources.map((_, sound) => soundDurationUs(bank, sound) / 1000);
  };
  return { keeper, decoded, rest, play };
}

it('leaves nothing to decode for a play that was loaded ahead', async () => {
  const chart = (await songWith({ 'x.bms': chartOf('abc') })).open('x.bms');
  const { decoded, rest, play } = watchedKeeper();

  await rest(chart);
  expect(decoded.splice(0)).toEqual(['a', 'b', 'c']);
  expect(await play(chart)).toEqual([100, 200, 300]);
  expect(decoded).toEqual([]);
});

it('goes on from the file in hand when the play starts in mid-load', async () => {
  const chart = (await songWith({ 'x.bms': chartOf('abc') })).open('x.bms');
  const leftWheel = new AbortController();
  const { decoded, rest, play } = watchedKeeper(() => leftWheel.abort());

  await expect(rest(chart, leftWheel.signal)).rejects.toMatchObject({ name: 'AbortError' });
  expect(decoded).toEqual(['a']);
  expect(await play(chart)).toEqual([100, 200, 300]);
  expect(decoded.sort()).toEqual(['a', 'b', 'c']);
});

it('decodes only what another difficulty, or another draw of #RANDOM, adds', async () => {
  const random = `${chartOf('ab')}\n#WAV0d d.wav\n#RANDOM 2\n#IF 2\n#00211:0d\n#ENDIF`;
  const song = await songWith({ 'easy.bms': random, 'hard.bms': chartOf('abc') });
  const { decoded, rest, play } = watchedKeeper();

  await rest(song.open('easy.bms'));
  expect(await play(song.open('easy.bms', 2))).toEqual([100, 200, 400]);
  expect(await play(song.open('hard.bms'))).toEqual([100, 200, 300]);
  expect(decoded).toEqual(['a', 'b', 'd', 'c']);
});

it('decodes a file again that has changed on disk', async () => {
  const song = await songWith({ 'x.bms': chartOf('ab') });
  const { decoded, rest, play } = watchedKeeper();

  await rest(song.open('x.bms'));
  await writeFile(join(song.path, 'b.wav'), tone(50));
  expect(await play(song.open('x.bms'))).toEqual([100, 50]);
  expect(decoded).toEqual(['a', 'b', 'b']);
});

it('keeps one song at most, even where two share a folder', async () => {
  const song = await songWith({ 'x.bms': chartOf('abc'), 'y.bms': chartOf('cd') });
  const twin = await songWith({ 'x.bms': chartOf('abc') });
  const { keeper } = watchedKeeper();
  const loaded = song.open('x.bms');

  for (const other of [song.open('y.bms'), twin.open('x.bms')]) {
    const kept = keeper.soundsFor(loaded);
    expect(keeper.soundsFor(other)).not.toBe(kept);
    expect(keeper.soundsFor(loaded)).not.toBe(kept);
  }
});

it('stops decoding when it is released, and starts afresh after that', async () => {
  const song = await songWith({ 'x.bms': chartOf('a') });
  const chart = song.open('x.bms');
  const { keeper, play } = watchedKeeper();

  const sounds = keeper.soundsFor(chart);
  keeper.release();
  const decoding = sounds.decode(chart.files.get('a.wav'));
  await expect(decoding).rejects.toMatchObject({ name: 'AbortError' });
  expect(await play(chart)).toEqual([100]);
});
