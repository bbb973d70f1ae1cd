import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { seededRandom } from '../../app/random.ts';
import { median, quantile } from '../../app/statistics.ts';
import { ClockOffset } from '../../app/timing/clock-offset.ts';
import { wav } from '../../main/sound/sound-files.fixture.ts';
import { frameAt, SAMPLE_RATE } from '../../native-io/audio/frames.ts';
import { monotonicClock } from '../../native-io/monotonic-clock.ts';
import type { CabinetRig } from '../rigs/cabinet.ts';
import { findOnsetsUs, type Recording } from '../rigs/recording.ts';
import { watchPlay } from './play-watch.ts';

const MAX_PRESSES = 50;
/** Uneven, so that presses fall anywhere in a frame and in a block of sound. */
const PAUSE_MS = { min: 130, max: 230 };
const HOLD_MS = 60;
const MIN_SHARE_HEARD = 0.9;
const CLOCK_ROUND_TRIPS = 50;
const SETTLE_MS = 1000;
const KEY_1 = 1;
const MEASURES = 20;

/** 5 ms of a square wave, at full height from its first sample. */
const CLICK = Float32Array.from({ length: frameAt(5000) }, (_, at) => (at % 24 < 12 ? 0.5 : -0.5));

/** From the virtual controller's report to the sound, while the real app draws a play. */
export async function measureCabinetLatency(rig: CabinetRig, maxSeconds: number) {
  const { app, page } = await rig.launch(['play', await writeClickChart(rig.folder)]);
  const { originUs } = await watchPlay(page);
  await rig.controller.waitUntilOpened();
  const recorder = await rig.card.record();
  await recorder.until(originUs);

  const pressesUs = [];
  for (const pauseMs of pausesMs(maxSeconds)) {
    pressesUs.push(rig.controller.press(KEY_1));
    await sleep(HOLD_MS);
    rig.controller.release(KEY_1);
    await sleep(pauseMs - HOLD_MS);
  }

  const recording = await recorder.stop();
  await app.close();
  return latencyOf(pressesUs, recording);
}

/** From a trigger in the bare app's page to the sound. It has no controller's path to pay for. */
export async function measureWebAudioLatency(rig: CabinetRig, page: Page, maxSeconds: number) {
  const pageAheadUs = await readPageClockOffsetUs(page);
  const recorder = await rig.card.record();
  const triggersMs = await page.evaluate(clickThroughWebAudio, {
    click: [...CLICK],
    sampleRate: SAMPLE_RATE,
    settleMs: SETTLE_MS,
    pauses: pausesMs(maxSeconds),
  });

  const triggersUs = triggersMs.map((triggerMs) => triggerMs * 1000 - pageAheadUs);
  return latencyOf(triggersUs, await recorder.stop());
}

/** Runs in the page. */
async function clickThroughWebAudio(plan: {
  click: number[];
  sampleRate: number;
  settleMs: number;
  pauses: number[];
}) {
  const context = new AudioContext({ latencyHint: 'interactive', sampleRate: plan.sampleRate });
  const buffer = context.createBuffer(1, plan.click.length, plan.sampleRate);
  buffer.copyToChannel(Float32Array.from(plan.click), 0);
  await context.resume();
  await new Promise((resolve) => setTimeout(resolve, plan.settleMs));

  const triggersMs = [];
  for (const pauseMs of plan.pauses) {
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    triggersMs.push(performance.now());
    source.start();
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

/** Key 1 has one note, at the very end, whose click every stray press sounds. Silent notes fall. */
async function writeClickChart(parent: string) {
  const folder = join(parent, 'click-song');
  await mkdir(folder);
  await writeFile(join(folder, 'click.wav'), wav([CLICK]));
  await writeFile(join(folder, 'silence.wav'), wav([new Float32Array(CLICK.length)]));

  const lines = ['#TITLE Click', '#BPM 120', '#WAV01 click.wav', '#WAV02 silence.wav'];
  for (let measure = 0; measure < MEASURES; measure++) {
    const prefix = `#${String(measure).padStart(3, '0')}`;
    lines.push(`${prefix}13:02020202`, `${prefix}19:0002000200020002`);
  }
  lines.push(`#0${MEASURES}11:01`);

  const chart = join(folder, 'click.bme');
  await writeFile(chart, lines.join('\n'));
  return chart;
}

function pausesMs(maxSeconds: number) {
  const random = seededRandom(1);
  const length = Math.min(MAX_PRESSES, Math.ceil((maxSeconds * 1000) / PAUSE_MS.max));
  return Array.from({ length }, () => PAUSE_MS.min + random() * (PAUSE_MS.max - PAUSE_MS.min));
}

function latencyOf(triggersUs: number[], recording: Recording) {
  const onsetsUs = findOnsetsUs(recording);
  // A click that is not heard before the next trigger counts as infinitely late.
  const eachMs = triggersUs.map((triggerUs, index) => {
    const onsetUs = onsetsUs.find((timeUs) => timeUs > triggerUs) ?? Infinity;
    return onsetUs < (triggersUs[index + 1] ?? Infinity) ? (onsetUs - triggerUs) / 1000 : Infinity;
  });

  const heard = eachMs.filter(Number.isFinite).length;
  if (heard < MIN_SHARE_HEARD * triggersUs.length) {
    throw new Error(`Only ${heard} of ${triggersUs.length} clicks were heard`);
  }
  return { medianMs: median(eachMs), p99Ms: quantile(eachMs, 0.99), eachMs };
}
