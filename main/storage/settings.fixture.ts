import { readFileSync } from 'node:fs';

/** A file of format version 1, which every later release has to read. No value is a default. */
export const SETTINGS_TEXT = readFileSync(
  new URL('./fixtures/settings-v1.json', import.meta.url),
  'utf8',
);

export const SETTINGS = {
  era: 16,
  rules: 'lr2',
  outputType: 's-video',
  correctToMeasuredRate: true,
  minimumFrameMs: 14,
  display: 2528732444,
  resolution: 'sd',
  refreshMode: 120,
  emulatedHz: 59.95,
  scaling: 'pixel-perfect',
  reuseMonitorCheck: true,
  hostApi: 'Windows WASAPI',
  audioDevice: 'スピーカー (USB Audio)',
  bufferFrames: 256,
  masterVolume: 85,
  keyVolume: 95,
  backgroundVolume: 75,
  effectVolume: 35,
  audioOffsetMs: -12.5,
  pictureOffsetMs: 21,
  inputOffsetsMs: { keyboard: 14, '1234:0001': -23 },
  driftOverlay: true,
  gauge: 'ex-hard',
  side: 'right',
  greenNumber: 1100,
  laneCoverPercent: 25,
  slider1: 'lane-cover',
  slider2: 'hi-speed',
  slider3: 'none',
  slider4: 'menu-volume',
  slider5: 'master-volume',
};
