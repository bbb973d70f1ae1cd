// Whether memory grows from song to song: one app plays many, each picked from the wheel.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { wav } from '../../main/sound/sound-files.fixture.ts';
import { SAMPLE_RATE } from '../../native-io/audio/stream/frames.ts';
import { pressOnResult, screenNamed, songsListed, type CabinetRig } from '../rigs/cabinet.ts';
import { Player } from '../rigs/player.ts';
import { followSong } from '../rigs/test-song.ts';
import { readSummedPssMb } from './process-tree.ts';

const SOUNDS = 40;
const SOUND_FRAMES = SAMPLE_RATE / 5;
const IMAGES = 4;
const IMAGE_SIDE = 256;
/** In the lead-in, once the decoders have ended. */
const SAMPLE_AT_US = -500_000;
const EARLY_SONG = 5;

const titleOf = (song: number) => `A Song ${String(song).padStart(3, '0')}`;
const idsUpTo = (count: number) =>
  Array.from({ length: count }, (_, at) => String(at + 1).padStart(2, '0'));

export async function measureManySongs(rig: CabinetRig, songs = 50) {
  const folder = join(rig.folder, 'songs');
  for (let song = 0; song < songs; song++) writeShortSong(folder, song);

  const { app, page } = await rig.launch(['--songs', folder]);
  const clock = await followSong(page);
  const player = new Player(rig.controller, page);
  const selected = songsListed(page, { selected: true });
  await selected.filter({ hasText: titleOf(0) }).waitFor();
  await rig.controller.waitUntilOpened();

  const pssMbEach: number[] = [];
  for (let song = 0; song < songs; song++) {
    if (song > 0) await page.keyboard.press('ArrowDown');
    await selected.filter({ hasText: titleOf(song) }).waitFor();

    clock.forget();
    player.hit(1);
    await clock.until(SAMPLE_AT_US);
    pssMbEach.push(await readSummedPssMb(app));

    await screenNamed(page, 'Result').waitFor();
    await pressOnResult(page, () => page.keyboard.press('Enter'));
  }
  await app.close();

  return {
    pssMbAfter5: pssMbEach[Math.min(EARLY_SONG, songs) - 1],
    pssMbAfterAll: pssMbEach[songs - 1],
    pssMbEach,
  };
}

/** One measure of 0.1 s. No two songs share a sound or an image. */
function writeShortSong(parent: string, song: number) {
  const folder = join(parent, titleOf(song));
  mkdirSync(folder, { recursive: true });
  const lines = [`#TITLE ${titleOf(song)}`, '#BPM 2400', '#STAGEFILE 01.png'];

  for (const id of idsUpTo(SOUNDS)) {
    const tone = toneOf(200 + 10 * Number(id) + song);
    writeFileSync(join(folder, `${id}.wav`), wav([tone, tone.toReversed()]));
    lines.push(`#WAV${id} ${id}.wav`);
  }
  for (const id of idsUpTo(IMAGES)) {
    writeFileSync(join(folder, `${id}.png`), imageOf(song * IMAGES + Number(id)));
    lines.push(`#BMP${id} ${id}.png`);
  }

  lines.push(`#00001:${idsUpTo(SOUNDS).join('')}`, `#00004:${idsUpTo(IMAGES).join('')}`);
  lines.push('#00011:01');
  writeFileSync(join(folder, 'chart.bme'), lines.join('\n'));
}

function toneOf(pitchHz: number) {
  const samples = new Float32Array(SOUND_FRAMES);
  return samples.map((_, at) => 0.02 * Math.sin((2 * Math.PI * pitchHz * at) / SAMPLE_RATE));
}

function imageOf(seed: number) {
  const data = new Uint8Array(3 * IMAGE_SIDE ** 2).map((_, at) => at + seed);
  return encode({ width: IMAGE_SIDE, height: IMAGE_SIDE, channels: 3, data });
}
