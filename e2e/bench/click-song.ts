// A real song, made over so that a recording of it shows each press and each gap.
import { appendFile, cp, readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { wav } from '../../main/sound/sound-files.fixture.ts';
import { frameAt, SAMPLE_RATE } from '../../native-io/audio/stream/frames.ts';

/** 5 ms of a square wave, at full height from its first sample. */
export const CLICK = Float32Array.from({ length: frameAt(5000) }, (_, at) =>
  at % 24 < 12 ? 0.7 : -0.7,
);
export const CLICK_THRESHOLD = 0.3;
/** Keeps the music below that threshold, and the click above. It costs the mixer the same. */
export const CLICK_SETTINGS = { backgroundVolume: 10, levelsLoudness: false };

const BED_SECONDS = 140;
const NOTE_LINE = /^#(\d{3})1([1-9]):(\w+)/gm;

/** Copies a chart's folder into `parent`, and gives the copy of the chart. */
export async function copySong(chart: string, parent: string) {
  const folder = join(parent, basename(dirname(chart)));
  await cp(dirname(chart), folder, { recursive: true });
  const copy = join(folder, `copy-${basename(chart)}`);
  await writeFile(copy, await readFile(chart));
  return copy;
}

/**
 * Every keysound also plays as background, so the whole song sounds with nobody playing. Key 1 has
 * only a note after the end, whose click each press sounds. Under it all lies a level that is
 * never 0, so any digital silence is a gap.
 */
export async function writeClickSong(chart: string, parent: string) {
  const copy = await copySong(chart, parent);
  const text = (await readFile(copy, 'latin1')).replaceAll(
    NOTE_LINE,
    (line, measure, key, data) => `#${measure}01:${data}\n${key === '1' ? '' : line}`,
  );
  await writeFile(copy, text, 'latin1');
  await appendFile(copy, '\n#WAVZY bed.wav\n#WAVZX click.wav\n#00001:ZY\n#20011:ZX\n');

  const bed = new Float32Array(BED_SECONDS * SAMPLE_RATE).fill(0.05);
  await writeFile(join(dirname(copy), 'bed.wav'), wav([bed]));
  await writeFile(join(dirname(copy), 'click.wav'), wav([CLICK]));
  return copy;
}
