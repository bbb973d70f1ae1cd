import { describe, expect, it } from 'vitest';
import { english } from '../../ui-text.ts';
import { ERAS, RESOLUTIONS } from './eras.ts';
import { monitorCheckPlan } from './monitor-check.ts';
import { frameOfChartTime, stepAtOrAfter, timeOfStepUs } from './play-timing.ts';
import { eraMinimumFrameUs, playTimingOf, resolutionOf } from './timing-choice.ts';
import { readingOf, settingsOf, versions } from './timing.fixture.ts';

const sizesOf = (era) =>
  era.resolutions.map((name) => `${RESOLUTIONS[name].width}x${RESOLUTIONS[name].height}`).sort();

function timingOn(displayHz, era, changes) {
  const settings = settingsOf(era, changes);
  const reading = monitorCheckPlan(settings) && readingOf(settings, () => 1e6 / displayHz);
  return playTimingOf(settings, reading);
}

function checkedFrames({ version }) {
  const plan = monitorCheckPlan(settingsOf(version));
  return plan && [plan.warmUpFrames, plan.frames];
}

/** Each column of the table, as the first version from which a value holds. */
// prettier-ignore
const COLUMNS = [
  ['PCB', (era) => era.pcb, {
    1: 'Twinkle', 9: 'KNM-845G3-A02', 14: 'FAB-e945-KN205', 20: 'ADE-HM65', 25: 'ADE-6291',
    30: 'ADE-6291 / C300-xonarae', 31: 'C300-xonarae',
  }],
  ['IO board', (era) => era.ioBoard?.split(' ')[0], {
    1: undefined, 9: 'C02', 10: 'D01', 14: 'IO2', 25: 'BIO2',
  }],
  ['card reader', (era) => era.cardReader, { 1: null, 9: 'magnetic', 13: 'slotted', 19: 'wave pass' }],
  ['monitor', (era) => english(era.monitor).split(',')[0], { 1: 'Rear projection', 10: 'CRT', 15: 'LCD' }],
  ['resolutions', sizesOf, {
    1: ['640x240'], 9: ['640x480'], 20: ['1280x720', '640x480'], 27: ['1280x720'],
    30: ['1280x720', '1920x1080'], 31: ['1920x1080'],
  }],
  ['audio', (era) => era.audioApis, { 1: [], 9: ['DirectSound'], 27: ['WASAPI', 'ASIO'], 31: ['ASIO'] }],
  ['graphics', (era) => era.graphicsApi, { 1: null, 9: 'Direct3D 9', 27: 'Direct3D 9Ex' }],
  ['monitor check', checkedFrames, { 1: null, 14: [0, 3000], 20: [0, 1200], 31: [460, 1200] }],
  ['showing of the rate', (era) => era.showsMeasuredRate, { 1: false, 19: true }],
  ['Output Type', (era) => era.hasOutputTypeOption, { 1: false, 15: true, 20: false }],
  ['minimum frame time', ({ version }) => eraMinimumFrameUs(settingsOf(version)), { 1: 0, 11: 13_000 }],
  ['minimum of 14 ms in 120 Hz mode', ({ version }) =>
    eraMinimumFrameUs(settingsOf(version, { refreshMode: 120, minimumFrameMs: 14 })),
    { 1: 0, 11: 14_000, 27: 7000 },
  ],
  ['frame in ms on a 59.9 Hz display', ({ version }) => (timingOn(59.9, version).frameUs / 1000).toFixed(4), {
    1: '16.7151', 9: '16.6806', 20: '16.6945',
  }],
  ['frame in ms on a 60.1 Hz display', ({ version }) => (timingOn(60.1, version).frameUs / 1000).toFixed(3), {
    1: '16.715', 9: '16.681', 14: '16.653', 20: '16.639',
  }],
];

describe('the era table', () => {
  it.each(COLUMNS)('has the %s of all 31 versions', (_, valueOf, changes) => {
    const valueIn = (version) => changes[versions(1, version).findLast((n) => n in changes)];
    expect(ERAS.map(valueOf)).toEqual(versions(1, 31).map(valueIn));
  });

  it('falls back on a resolution that the version has', () => {
    const inUse = [8, 19, 26, 27, 31].map((n) => resolutionOf(settingsOf(n, { resolution: 'sd' })));
    expect(inUse).toEqual(['240p', 'sd', 'sd', 'hd', 'fhd']);
  });
});

describe('chart times', () => {
  it.each([
    ['s-video', 16_680.567],
    ['vga', 16_652.79],
  ])('go to the next frame from 0.6 of one, as %s', (outputType, frameUs) => {
    const timing = timingOn(60, 16, { outputType });
    expect(timing.frameUs).toBe(frameUs);
    expect([100.59, 100.61].map((n) => frameOfChartTime(timing, n * frameUs))).toEqual([100, 101]);
  });

  it('are patched in version 14 as S-Video only', () => {
    // 120 s are 7206 frames of 60.05 Hz, and floor(7206 × 0.99817199 + 0.4) is 7193.
    const frames = [59.9, 60.05].map((hz) => frameOfChartTime(timingOn(hz, 14), 120e6));
    expect(frames).toEqual([7193, 7206]);
  });

  it('have steps whose rounding never adds up', () => {
    const timing = timingOn(60, 9);
    expect(timeOfStepUs(timing, 5995 * 300)).toBe(30_000e6);
    expect([-1, 0, 1].map((us) => stepAtOrAfter(timing, 100e6 + us))).toEqual([5995, 5995, 5996]);
  });
});
