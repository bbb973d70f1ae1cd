import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { expect, type Page } from '@playwright/test';
import type { Bridge } from '../../app/cabinet/messages.ts';
import { wav } from '../../main/sound/sound-files.fixture.ts';
import { SAMPLE_RATE } from '../../native-io/audio/stream/frames.ts';
import { monotonicClock } from '../../native-io/monotonic-clock.ts';
import { toneLevel, type Recording, type TimeRange } from './recording.ts';

declare const vblank: Bridge;
declare function onOriginMoved(originUs: number): void;

/** A song is a list of beats, each with one note or none. */
export type Beat = LaneName | null;
export type LaneName = keyof typeof CHANNELS;

const CHANNELS = {
  key1: 11,
  key2: 12,
  key3: 13,
  key4: 14,
  key5: 15,
  key6: 18,
  key7: 19,
  scratch: 16,
  rightKey1: 21,
  rightKey7: 29,
  rightScratch: 26,
};

export const BEAT_US = 500_000;

/**
 * A test on a busy machine can be late, but never early. So PGREAT reaches from 0.2 s before a
 * note to 0.5 s after it, and before that there is GREAT, from 1 s.
 */
const JUDGE_FRAMES = '-11,30 -59,30 -59,30 -59,30';
export const ON_TIME_US = -150_000;
export const EARLY_US = -900_000;

const TONE_SECONDS = 0.25;
const TONE_LEVEL = 0.4;
const LISTEN_US = 100_000;

function pitchOf(lane: LaneName) {
  return 200 * (CHANNELS[lane] - 8);
}

function toneOf(lane: LaneName) {
  const length = TONE_SECONDS * SAMPLE_RATE;
  return Float32Array.from({ length }, (_, index) => {
    const swell = Math.sin((Math.PI * index) / length);
    return TONE_LEVEL * swell * Math.sin((2 * Math.PI * pitchOf(lane) * index) / SAMPLE_RATE);
  });
}

/** Writes a song, with a pitch for each lane, in a new folder in `parent`. Gives its chart. */
export function writeSong(parent: string, title: string, beats: readonly Beat[]) {
  const folder = join(parent, title);
  mkdirSync(folder, { recursive: true });
  const lines = [`#TITLE ${title}`, `#BPM ${60e6 / BEAT_US}`, `#JUDGEFRAMES ${JUDGE_FRAMES}`];

  for (const lane of new Set(beats.filter((beat) => beat !== null))) {
    writeFileSync(join(folder, `${lane}.wav`), wav([toneOf(lane)]));
    lines.push(`#WAV${CHANNELS[lane]} ${lane}.wav`);
  }

  for (const [beat, lane] of beats.entries()) {
    if (lane === null) continue;
    const measure = String(Math.floor(beat / 4)).padStart(3, '0');
    const objects = [0, 1, 2, 3].map((place) => (place === beat % 4 ? CHANNELS[lane] : '00'));
    lines.push(`#${measure}${CHANNELS[lane]}:${objects.join('')}`);
  }

  const chart = join(folder, 'chart.bme');
  writeFileSync(chart, lines.join('\n'));
  return chart;
}

/** Whether a lane's keysound is anywhere in this range of a recording. */
export function isHeard(recording: Recording, lane: LaneName, { fromUs, toUs }: TimeRange) {
  for (let atUs = fromUs; atUs + LISTEN_US <= toUs; atUs += LISTEN_US / 2) {
    const level = toneLevel(recording, pitchOf(lane), { fromUs: atUs, toUs: atUs + LISTEN_US });
    if (level > TONE_LEVEL / 10) return true;
  }
  return false;
}

/** Follows the song clock of the page's play, as a player does by ear. */
export async function followSong(page: Page) {
  let originUs = Infinity;
  await page.locator('body > canvas').waitFor({ state: 'attached' });
  await page.exposeFunction('onOriginMoved', (movedUs: number) => (originUs = movedUs));

  await page.evaluate(() => {
    let toldUs = -Infinity;
    vblank.listen((message) => {
      if (!('update' in message) || Math.abs(message.update.originUs - toldUs) < 5000) return;
      toldUs = message.update.originUs;
      onOriginMoved(toldUs);
    });
  });

  return {
    /** Lets go of the last play's clock, so that `until` waits for the next one's. */
    forget() {
      originUs = Infinity;
    },

    async untilItBeginsAgain() {
      const beforeUs = originUs;
      await expect.poll(() => originUs, { intervals: [20] }).toBeGreaterThan(beforeUs + BEAT_US);
    },

    /** Resolves at this song time, and gives the monotonic time. */
    async until(songUs: number) {
      while (monotonicClock() < originUs + songUs) {
        if (page.isClosed()) throw new Error('The cabinet closed before the song came that far');
        await delay(5);
      }
      return monotonicClock();
    },
  };
}

export type SongClock = Awaited<ReturnType<typeof followSong>>;

/** Calls `hit` for each note of a song, in time for a PGREAT. */
export async function playAlong(
  song: SongClock,
  beats: readonly Beat[],
  hit: (lane: LaneName) => unknown,
) {
  const notes = beats.map(async (lane, beat) => {
    if (lane === null) return;
    await song.until(beat * BEAT_US + ON_TIME_US);
    await hit(lane);
  });
  await Promise.all(notes);
}
