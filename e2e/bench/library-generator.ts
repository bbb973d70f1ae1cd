// A made-up library whose charts are as large, and as costly to parse, as real ones.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { seededRandom, type Random } from '../../app/random.ts';

/** Raise it with any change to what is written. */
const VERSION = 1;
const STAMP_FILE = '.generated';
const SONGS_PER_PACK = 100;
/** Real folders have hundreds, which would only make a bare walk easier to beat. */
const SOUND_FILES_PER_SONG = 12;

const WORDS = (
  'Amber Aurora Beacon Cascade Circuit Comet Delta Drift Echo Ember Fable Flare Glass Harbor ' +
  'Helix Indigo Lantern Lunar Meteor Mirage Neon Orbit Prism Quartz Ripple Signal Tide Velvet ' +
  'Vortex Zenith 桜 夜空 流星 約束 迷宮 蒼 ひかり さよなら まぼろし ワルツ メロディ ﾊﾟﾚｰﾄﾞ'
).split(' ');
const GENRES = ['Trance', 'Drum and Bass', 'Happy Hardcore', 'Piano Ballad', '和風ロック', 'House'];
const SINGLE_CHANNELS = ['11', '12', '13', '14', '15', '16', '18', '19'];
const DOUBLE_CHANNELS = [...SINGLE_CHANNELS, ...SINGLE_CHANNELS.map((name) => `2${name[1]}`)];
const DIFFICULTIES = [
  { name: 'BEGINNER', level: 1, channels: SINGLE_CHANNELS },
  { name: 'NORMAL', level: 4, channels: SINGLE_CHANNELS },
  { name: 'HYPER', level: 7, channels: SINGLE_CHANNELS },
  { name: 'ANOTHER', level: 10, channels: SINGLE_CHANNELS },
  { name: 'DP HYPER', level: 7, channels: DOUBLE_CHANNELS },
];
const SOUND_IDS = Array.from({ length: 36 * 36 }, (_, id) =>
  id.toString(36).toUpperCase().padStart(2, '0'),
);

/** Fills a folder of its own, unless that holds this very library already. */
export function generateLibrary(folder: string, chartCount: number): void {
  const stampPath = join(folder, STAMP_FILE);
  const stamp = `${VERSION} ${chartCount}`;
  if (existsSync(stampPath)) {
    if (readFileSync(stampPath, 'utf8') === stamp) return;
    rmSync(folder, { recursive: true });
  }

  mkdirSync(folder, { recursive: true });
  writeFileSync(stampPath, 'unfinished');
  for (let song = 0, written = 0; written < chartCount; song++) {
    const pack = join(folder, `pack ${1 + Math.floor(song / SONGS_PER_PACK)}`);
    written += writeSong(pack, song, chartCount - written);
  }
  writeFileSync(stampPath, stamp);
}

/** Gives how many charts it wrote. */
function writeSong(pack: string, number: number, mostCharts: number): number {
  const random = seededRandom(number);
  const between = (lowest: number, highest: number) =>
    lowest + Math.floor(random() * (highest - lowest + 1));
  const pick = (choices: readonly string[]) => choices[between(0, choices.length - 1)];

  const title = Array.from({ length: between(2, 3) }, () => pick(WORDS)).join(' ');
  const measures = between(50, 90);
  const soundCount = between(100, 800);
  const shared = [
    `#GENRE ${pick(GENRES)}`,
    `#ARTIST ${pick(WORDS)} feat. ${pick(WORDS)}`,
    `#BPM ${between(120, 200)}`,
    '#RANK 2',
    '#TOTAL 300',
    ...SOUND_IDS.slice(1, soundCount + 1).map((id) => `#WAV${id} instrument_${id}.wav`),
    ...objectLines(random, measures, Array(between(2, 9)).fill('01'), soundCount, 0.15),
  ].join('\r\n');

  const folder = join(pack, `${number} ${title}`);
  mkdirSync(folder, { recursive: true });
  for (const id of SOUND_IDS.slice(1, SOUND_FILES_PER_SONG + 1)) {
    writeFileSync(join(folder, `instrument_${id}.wav`), '');
  }

  const difficulties = DIFFICULTIES.slice(0, Math.min(between(4, 5), mostCharts));
  for (const { name, level, channels } of difficulties) {
    const lines = [
      `#TITLE ${title} [${name}]`,
      `#PLAYLEVEL ${level + between(0, 2)}`,
      shared,
      ...objectLines(random, measures, channels, soundCount, (0.2 + level / 10) / channels.length),
    ];
    writeFileSync(join(folder, `${name}.bme`), iconv.encode(lines.join('\r\n'), 'cp932'));
  }
  return difficulties.length;
}

/** A line of sixteenths for each measure and channel, of which `share` have a sound. */
function objectLines(
  random: Random,
  measures: number,
  channels: readonly string[],
  soundCount: number,
  share: number,
): string[] {
  const lines: string[] = [];
  for (let measure = 1; measure <= measures; measure++) {
    for (const channel of channels) {
      let line = `#${String(measure).padStart(3, '0')}${channel}:`;
      for (let step = 0; step < 16; step++) {
        line += SOUND_IDS[random() < share ? 1 + Math.floor(random() * soundCount) : 0];
      }
      lines.push(line);
    }
  }
  return lines;
}
