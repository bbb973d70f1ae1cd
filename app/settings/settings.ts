import { z } from 'zod';
import { PLAY_SIDES } from '../play/play-setup.ts';
import { GAUGE_KINDS, RULE_SET_NAMES } from '../play/rules/play-rules.ts';
import { GREEN_NUMBER, LANE_COVER } from '../play/scroll.ts';
import { BUFFER_SIZES, DEFAULT_OUTPUT, type OutputChoice, type Volumes } from '../sound/output.ts';
import { LAST_VERSION } from '../timing/eras.ts';
import { SLIDER_ROLES } from './slider-roles.ts';

export const OUTPUT_TYPES = ['auto', 's-video', 'vga'] as const;
export const SCALINGS = ['intended', 'pixel-perfect', 'supersampled'] as const;
export const SIDE_CHOICES = ['auto', ...PLAY_SIDES] as const;
export const LARGEST_OFFSET_MS = 250;

const volume = z.int().min(0).max(100);
const offsetMs = z.number().min(-LARGEST_OFFSET_MS).max(LARGEST_OFFSET_MS);
const sliderRole = z.enum(SLIDER_ROLES);
const name = z.string().max(500);

/** Flat, so that one bad field costs that field alone. */
export const settingsSchema = z.object({
  era: z.union([z.literal('modern'), z.int().min(1).max(LAST_VERSION)], {
    error: `expected "modern" or a version from 1 to ${LAST_VERSION}`,
  }),
  rules: z.enum(RULE_SET_NAMES),
  outputType: z.enum(OUTPUT_TYPES),
  correctToMeasuredRate: z.boolean(),
  minimumFrameMs: z.literal([13, 14]),

  /** The system's id of a display; null is the primary one. */
  display: z.int().nullable(),
  resolution: z.enum(['auto', 'sd', 'hd', 'fhd']),
  refreshMode: z.literal([60, 120]),
  emulatedHz: z.number().min(30).max(240).nullable(),
  scaling: z.enum(SCALINGS),
  reuseMonitorCheck: z.boolean(),

  hostApi: name.nullable(),
  audioDevice: name.nullable(),
  bufferFrames: z.literal([...BUFFER_SIZES] as number[]),
  masterVolume: volume,
  keyVolume: volume,
  backgroundVolume: volume,
  effectVolume: volume,

  audioOffsetMs: offsetMs,
  pictureOffsetMs: offsetMs,
  inputOffsetsMs: z.record(name, offsetMs),
  driftOverlay: z.boolean(),

  gauge: z.enum(GAUGE_KINDS),
  side: z.enum(SIDE_CHOICES),
  greenNumber: z.int().min(GREEN_NUMBER.lowest).max(GREEN_NUMBER.highest),
  laneCoverPercent: z.int().min(LANE_COVER.lowest).max(LANE_COVER.highest),

  slider1: sliderRole,
  slider2: sliderRole,
  slider3: sliderRole,
  slider4: sliderRole,
  slider5: sliderRole,
});

export type Settings = Readonly<z.infer<typeof settingsSchema>>;

export const DEFAULT_SETTINGS: Settings = {
  era: 'modern',
  rules: 'iidx',
  outputType: 'auto',
  correctToMeasuredRate: false,
  minimumFrameMs: 13,

  display: null,
  resolution: 'auto',
  refreshMode: 60,
  emulatedHz: null,
  scaling: 'intended',
  reuseMonitorCheck: false,

  hostApi: DEFAULT_OUTPUT.hostApi,
  audioDevice: DEFAULT_OUTPUT.device,
  bufferFrames: DEFAULT_OUTPUT.bufferFrames,
  masterVolume: 100,
  keyVolume: 100,
  backgroundVolume: 100,
  effectVolume: 70,

  audioOffsetMs: 0,
  pictureOffsetMs: 0,
  inputOffsetsMs: {},
  driftOverlay: false,

  gauge: 'normal',
  side: 'auto',
  greenNumber: GREEN_NUMBER.usual,
  laneCoverPercent: 0,

  slider1: 'master-volume',
  slider2: 'keysound-volume',
  slider3: 'music-volume',
  slider4: 'hi-speed',
  slider5: 'lane-cover',
};

export function outputChoiceOf(settings: Settings): OutputChoice {
  const { hostApi, audioDevice: device, bufferFrames } = settings;
  return { hostApi, device, bufferFrames };
}

export function volumesOf(settings: Settings): Volumes {
  return {
    master: settings.masterVolume,
    keys: settings.keyVolume,
    background: settings.backgroundVolume,
    effects: settings.effectVolume,
  };
}
