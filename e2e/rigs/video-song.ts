import { execFileSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { ElectronApplication } from '@playwright/test';
import { BEAT_US, writeSong, type Beat } from './test-song.ts';

/**
 * A minute of VP8, 64x48, made with ffmpeg's `geq` filter. In second n, counted from 1, red, green
 * and blue are the three lowest bits of n.
 */
export const COLOUR_CLOCK = join(import.meta.dirname, 'colour-clock.webm');

/** The first video's cue. */
export const CUE_US = 2 * BEAT_US;

/** A song of a minute with these videos, the first of which starts at `CUE_US`. */
export function writeVideoSong(parent: string, names: readonly string[]) {
  const chart = writeSong(parent, 'Video', Array<Beat>(120).fill('key1'));
  const lines = names.flatMap((name, at) => [`#BMP0${at + 1} ${name}`, `#0${at}004:000${at + 1}`]);
  appendFileSync(chart, `\n${lines.join('\n')}`);
  return { chart, pathOf: (name: string) => join(dirname(chart), name) };
}

export function encodeColourClock(path: string, options: readonly string[]) {
  execFileSync('ffmpeg', ['-v', 'error', '-i', COLOUR_CLOCK, ...options, path]);
}

/** What the colour clock shows at this time of the song. */
export function bitsAt(songUs: number) {
  return songUs < CUE_US ? 0 : (Math.floor((songUs - CUE_US) / 1e6) + 1) % 8;
}

/** The colour in the middle of the BGA, as three bits. It works after a renderer's restart too. */
export function bitsOnScreen(app: ElectronApplication) {
  return app.evaluate(async ({ webContents }) => {
    const area = { x: 672, y: 348, width: 1, height: 1 };
    const picture = await webContents.getAllWebContents()[0].capturePage(area);
    const [blue, green, red] = picture.toBitmap();
    return (red >> 7) + 2 * (green >> 7) + 4 * (blue >> 7);
  });
}
