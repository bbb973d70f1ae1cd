// The baseline: Web Audio plays the same voices on the same card, in the cabinet's own page.
import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { SOUND_SERVER } from '../../app/devices/sound/output.ts';
import { ClockOffset } from '../../app/rules/timing/clock-offset.ts';
import { SAMPLE_RATE } from '../../native-io/audio/stream/frames.ts';
import { monotonicClock } from '../../native-io/monotonic-clock.ts';
import type { CabinetRig } from '../rigs/cabinet.ts';
import { CLICK, CLICK_SETTINGS } from './click-song.ts';
import { latencyOf, pausesMs } from './clicks.ts';
import { songFilesOf } from './headless/run-headless.ts';
import { startClickSong } from './latency.ts';

const CLOCK_ROUND_TRIPS = 50;
/** The cabinet's own output stays open, so it is muted and asks as little as it can. */
const MUTED = {
  masterVolume: 0,
  audioDriver: 'direct',
  hostApi: SOUND_SERVER,
  bufferFrames: 1024,
} as const;

interface Plan {
  /** In base 64. */
  readonly files: string[];
  readonly cues: { timeUs: number; sound: number }[];
  readonly musicGain: number;
  readonly click: number[];
  readonly sampleRate: number;
  readonly pauses: number[];
}

/** It is timed from a call in the page, so it has no controller's path to pay for. */
export async function measureWebAudio(rig: CabinetRig, chart: string, seconds: number) {
  const { app, page, song } = await startClickSong(rig, chart, MUTED);
  const plan: Plan = {
    ...(await readMusic(song, seconds + 2)),
    musicGain: (CLICK_SETTINGS.backgroundVolume / 100) ** 2,
    click: [...CLICK],
    sampleRate: SAMPLE_RATE,
    pauses: pausesMs(seconds),
  };

  const pageAheadUs = await readPageClockOffsetUs(page);
  const recorder = await rig.card.record();
  const triggersMs = await page.evaluate(playInPage, plan);
  const recording = await recorder.stop();
  await app.close();
  return latencyOf(
    triggersMs.map((triggerMs) => triggerMs * 1000 - pageAheadUs),
    recording,
  );
}

async function readMusic(song: string, seconds: number) {
  const { background, paths } = await songFilesOf(song);
  const cues = background.filter(({ timeUs }) => timeUs < 1e6 * seconds);
  const used = new Set(cues.map(({ sound }) => sound));

  const files = paths.map((path, sound) =>
    path && used.has(sound) ? readFile(path, 'base64') : '',
  );
  return { cues, files: await Promise.all(files) };
}

async function playInPage({ files, cues, musicGain, click, sampleRate, pauses }: Plan) {
  const context = new AudioContext({ latencyHint: 'interactive', sampleRate });
  const buffers = await Promise.all(
    files.map((file) =>
      file ? context.decodeAudioData(Uint8Array.fromBase64(file).buffer) : null,
    ),
  );
  const clickBuffer = context.createBuffer(1, click.length, sampleRate);
  clickBuffer.copyToChannel(Float32Array.from(click), 0);
  const music = new GainNode(context, { gain: musicGain });
  music.connect(context.destination);
  await context.resume();

  const originSeconds = context.currentTime;
  const triggersMs = [];
  for (const [index, pauseMs] of [1000, ...pauses].entries()) {
    // Voices are queued a second or two ahead, as a player built on Web Audio does it.
    while (cues.length > 0 && originSeconds + cues[0].timeUs / 1e6 < context.currentTime + 1.5) {
      const { timeUs, sound } = cues.shift()!;
      const voice = new AudioBufferSourceNode(context, { buffer: buffers[sound] });
      voice.connect(music);
      voice.start(originSeconds + timeUs / 1e6);
    }
    if (index > 0) {
      const source = new AudioBufferSourceNode(context, { buffer: clickBuffer });
      source.connect(context.destination);
      triggersMs.push(performance.now());
      source.start();
    }
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
  return triggersMs;
}

async function readPageClockOffsetUs(page: Page) {
  const clock = new ClockOffset();
  for (let trip = 0; trip < CLOCK_ROUND_TRIPS; trip++) {
    const askedUs = monotonicClock();
    const pageMs = await page.evaluate(() => performance.now());
    clock.addRoundTrip(askedUs, pageMs * 1000, monotonicClock());
  }
  return clock.offsetUs;
}
