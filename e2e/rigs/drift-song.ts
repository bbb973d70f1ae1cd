import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Bridge } from '../../app/cabinet/messages.ts';
import { median } from '../../app/statistics.ts';
import { frameOfChartTime, type EraTiming } from '../../app/rules/timing/play-timing.ts';
import { wav } from '../../main/sound/sound-files.fixture.ts';
import { frameAt, SAMPLE_RATE } from '../../native-io/audio/stream/frames.ts';
import { toneLevel, type Recording } from './recording.ts';

/** No whole number of frames, and far from the length of any stall that a test makes. */
const BPM = 193;
const BEAT_US = 60e6 / BPM;
const BEATS_PER_MEASURE = 4;

/** Both are above every menu sound. */
const MUSIC_HZ = 6000;
const NOTE_HZ = 9000;
const CLICK_US = 12_000;
const CLICK_LEVEL = 0.4;
const LISTENING_WINDOW_US = 4000;
const LISTENING_STEP_US = 1000;

/** A frame that the page was given, in monotonic time: its refresh, and when its work began. */
interface PageFrame {
  readonly refreshUs: number;
  readonly begunUs: number;
}

interface HeardNote {
  readonly chartUs: number;
  /** How long after its click of the music the note's click came. */
  readonly lateUs: number;
  /** How far underruns had held the music up. An era does not wait for it. */
  readonly slipUs: number;
  /** The part of `lateUs` which is due to dropped frames. */
  readonly droppedUs: number;
  /** What remains without those two, the rounding to a frame, and that frame's late start. */
  readonly driftUs: number;
}

/** A song with a click in the music and a note of another pitch on every beat. */
export class DriftSong {
  readonly path: string;
  readonly beats: number;
  readonly displayHz: number;

  constructor(folder: string, seconds: number, displayHz: number) {
    this.displayHz = displayHz;
    const measures = Math.round((seconds * 1e6) / BEAT_US / BEATS_PER_MEASURE);
    this.beats = measures * BEATS_PER_MEASURE;
    this.path = join(folder, 'drift.bms');

    const lines = ['#TITLE Drift', `#BPM ${BPM}`, '#WAV01 music.wav', '#WAV02 note.wav'];
    for (let measure = 0; measure < measures; measure++) {
      const name = `#${String(measure).padStart(3, '0')}`;
      lines.push(`${name}01:${'01'.repeat(BEATS_PER_MEASURE)}`);
      lines.push(`${name}11:${'02'.repeat(BEATS_PER_MEASURE)}`);
    }
    writeFileSync(this.path, lines.join('\n'));
    writeFileSync(join(folder, 'music.wav'), wav([click(MUSIC_HZ)]));
    writeFileSync(join(folder, 'note.wav'), wav([click(NOTE_HZ)]));
  }

  /**
   * Compares the first third of the notes with the last, so that a constant latency drops out.
   * `timing` is what an era should go by, and `frames` are given if it steps on presented ones.
   */
  measure(recording: Recording, timing?: EraTiming, frames?: readonly PageFrame[]) {
    const notes = this.#hear(recording, timing, frames);
    if (notes.length < this.beats / 2) {
      throw new Error(`Only ${notes.length} of ${this.beats} notes are near where they belong`);
    }

    const third = Math.floor(notes.length / 3);
    const growthMs = (field: keyof HeardNote) => {
      const values = notes.map((note) => note[field]);
      return (median(values.slice(-third)) - median(values.slice(0, third))) / 1000;
    };
    const jumpsUs = notes
      .slice(1)
      .map((note, index) => Math.abs(note.driftUs - notes[index].driftUs));
    return {
      seconds: growthMs('chartUs') / 1000,
      lateMs: growthMs('lateUs'),
      droppedMs: growthMs('droppedUs'),
      driftMs: growthMs('driftUs'),
      slipMs: growthMs('slipUs'),
      jitterMs: median(jumpsUs) / 1000,
    };
  }

  #hear(recording: Recording, timing?: EraTiming, frames?: readonly PageFrame[]): HeardNote[] {
    const musicClicksUs = findClicksUs(recording, MUSIC_HZ);
    const noteClicksUs = findClicksUs(recording, NOTE_HZ);
    const originUs = musicClicksUs[0];
    const notes: HeardNote[] = [];
    let slipUs = 0;

    for (let beat = 0; beat < this.beats; beat++) {
      const chartUs = beat * BEAT_US;
      const step = timing ? frameOfChartTime(timing, chartUs) : 0;
      const roundingUs = timing ? step * timing.frameUs - chartUs : 0;
      const { droppedUs, waitUs } = frames
        ? delaysOfStep(frames, originUs, step, 1e6 / this.displayHz)
        : NO_DELAYS;

      // An underrun can swallow a click, so they are found by time and not by counting.
      const musicUs = clickNear(musicClicksUs, originUs + chartUs + slipUs);
      if (!musicUs) continue;
      slipUs = musicUs - originUs - chartUs;

      const noteUs = clickNear(noteClicksUs, musicUs + droppedUs);
      if (!noteUs) continue;

      const lateUs = noteUs - musicUs;
      const driftUs = lateUs + slipUs - droppedUs - waitUs - roundingUs;
      notes.push({ chartUs, lateUs, slipUs, droppedUs, driftUs });
    }
    return notes;
  }
}

/** Notes every frame that the render loop gets from now on. The result fetches them. */
export async function watchFrames(page: Page) {
  const watch = await page.evaluateHandle(async () => {
    const { vblank } = globalThis as unknown as { vblank: Bridge };
    const offsetsUs: number[] = [];
    while (offsetsUs.length < 20) {
      offsetsUs.push((await vblank.readClockUs()) - performance.now() * 1000);
    }
    const offsetUs = Math.max(...offsetsUs);

    const frames: PageFrame[] = [];
    const request = requestAnimationFrame;
    globalThis.requestAnimationFrame = (callback) =>
      request((timeMs) => {
        const begunUs = performance.now() * 1000 + offsetUs;
        frames.push({ refreshUs: timeMs * 1000 + offsetUs, begunUs });
        callback(timeMs);
      });
    return frames;
  });
  return () => watch.jsonValue();
}

const NO_DELAYS = { droppedUs: 0, waitUs: 0 };

function delaysOfStep(
  frames: readonly PageFrame[],
  originUs: number,
  step: number,
  periodUs: number,
) {
  // A frame is shown one refresh after its own. If the song starts in a stall, steps are skipped.
  const stepShownBy = ({ refreshUs }: PageFrame) =>
    Math.round((refreshUs - originUs) / periodUs) + 1;
  const first = frames.findIndex((frame) => stepShownBy(frame) >= 0);
  const steps = step - stepShownBy(frames[first]);
  const frame = frames.at(Math.min(first + steps, frames.length - 1))!;

  const refreshes = Math.round((frame.refreshUs - frames[first].refreshUs) / periodUs);
  return { droppedUs: (refreshes - steps) * periodUs, waitUs: frame.begunUs - frame.refreshUs };
}

function click(hz: number) {
  const sample = (_: unknown, index: number) =>
    CLICK_LEVEL * Math.sin((2 * Math.PI * hz * index) / SAMPLE_RATE);
  return Float32Array.from({ length: frameAt(CLICK_US) }, sample);
}

function findClicksUs(recording: Recording, hz: number) {
  const endUs = recording.timeUsAt(recording.samples.length);
  const clicksUs: number[] = [];

  for (let fromUs = recording.timeUsAt(0); fromUs < endUs; fromUs += LISTENING_STEP_US) {
    const level = toneLevel(recording, hz, { fromUs, toUs: fromUs + LISTENING_WINDOW_US });
    if (level > CLICK_LEVEL / 4) {
      clicksUs.push(fromUs + LISTENING_WINDOW_US / 2);
      fromUs += BEAT_US / 4;
    }
  }
  return clicksUs;
}

function clickNear(clicksUs: readonly number[], timeUs: number) {
  return clicksUs.find((clickUs) => Math.abs(clickUs - timeUs) < BEAT_US / 2);
}
