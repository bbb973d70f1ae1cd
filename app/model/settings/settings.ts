import { z } from 'zod';
import type { Range } from '../../clamp.ts';
import { BUFFER_SIZES, DEFAULT_OUTPUT, DRIVERS } from '../../devices/sound/output.ts';
import { LINK_PORT, parseAddress } from '../../net/link/address.ts';
import { LONGEST_EVENT_NAME, PIN_LENGTH } from '../../net/scores/api.ts';
import { GAUGE_KINDS, RULE_SET_NAMES } from '../../rules/rule-sets/play-rules.ts';
import { LAST_VERSION } from '../../rules/timing/eras.ts';
import { OUTPUT_TYPES, SCALINGS } from '../../rules/timing/timing-choice.ts';
import { SLIDER_ROLES } from './slider-roles.ts';

export const COIN_MODES = ['home', 'free', 'pay'] as const;
export const LARGEST_OFFSET_MS = 250;
export const MINUTES_PER_DAY = 24 * 60;
export const LINK_CODE = { shortest: 4, longest: 32 } as const;

export const COINS_PER_CREDIT = { lowest: 1, highest: 16, step: 1 } as const;
export const STAGES = { lowest: 1, highest: 8, step: 1 } as const;
export const TIMED_MINUTES = { lowest: 3, highest: 60, step: 1 } as const;
/** 0 turns every timer off. */
export const SELECT_SECONDS = { lowest: 0, highest: 180, step: 10 } as const;

export const within = ({ lowest, highest }: Range): z.ZodInt => z.int().min(lowest).max(highest);

const volume = z.int().min(0).max(100);
const offsetMs = z.number().min(-LARGEST_OFFSET_MS).max(LARGEST_OFFSET_MS);
const sliderRole = z.enum(SLIDER_ROLES);
const minuteOfDay = z.int().min(0).lt(MINUTES_PER_DAY);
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
  /** As it was last left. `--cabinet` is always fullscreen. */
  isFullscreen: z.boolean(),
  resolution: z.enum(['auto', 'sd', 'hd', 'fhd']),
  refreshMode: z.literal([60, 120]),
  emulatedHz: z.number().min(30).max(240).nullable(),
  scaling: z.enum(SCALINGS),
  reuseMonitorCheck: z.boolean(),

  audioDriver: z.enum(DRIVERS),
  portAudioLibrary: z.string().max(4096).nullable(),
  hostApi: name.nullable(),
  usesEraHostApi: z.boolean(),
  audioDevice: name.nullable(),
  exclusiveMode: z.boolean(),
  bufferFrames: z.literal([...BUFFER_SIZES] as number[]),
  masterVolume: volume,
  keyVolume: volume,
  backgroundVolume: volume,
  effectVolume: volume,
  attractVolume: volume,

  audioOffsetMs: offsetMs,
  pictureOffsetMs: offsetMs,
  inputOffsetsMs: z.record(name, offsetMs),
  driftOverlay: z.boolean(),
  performanceOverlay: z.boolean(),

  coinMode: z.enum(COIN_MODES),
  coinsPerCredit: within(COINS_PER_CREDIT),
  doublesCredits: z.literal([1, 2]),
  stages: within(STAGES),
  timedMinutes: within(TIMED_MINUTES),
  selectSeconds: within(SELECT_SECONDS),
  /** Local time. With no closing time the cabinet is always open. */
  closingMinute: minuteOfDay.nullable(),
  openingMinute: minuteOfDay,
  /** Its digits are the keys from 1 to 7. */
  operatorPin: z
    .string()
    .regex(new RegExp(`^[1-7]{${PIN_LENGTH}}$`))
    .nullable(),
  startsAtLogin: z.boolean(),

  isEventOn: z.boolean(),
  eventGauge: z.enum(GAUGE_KINDS),
  eventAllowsRandom: z.boolean(),
  /** Cabinets that give the same name share one ranking on the score server. */
  eventName: z.string().trim().min(1).max(LONGEST_EVENT_NAME).nullable(),
  /** The id of the profile that plays at home. */
  homeProfile: name.nullable(),

  isLinkOn: z.boolean(),
  linkCode: z.string().trim().min(LINK_CODE.shortest).max(LINK_CODE.longest).nullable(),
  linkPort: within(LINK_PORT),
  linkDiscovery: z.boolean(),
  linkPeer: name
    .trim()
    .refine((text) => parseAddress(text, LINK_PORT.usual), 'expected HOST or HOST:PORT')
    .nullable(),
  serverUrl: z
    .url({ protocol: /^https?$/, error: 'expected http://HOST:PORT' })
    .max(500)
    .nullable(),
  serverToken: z
    .string()
    .trim()
    .regex(/^[\w -]{1,100}$/, 'expected letters, digits and dashes')
    .nullable(),
  swapCardReaders: z.boolean(),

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
  isFullscreen: false,
  resolution: 'auto',
  refreshMode: 60,
  emulatedHz: null,
  scaling: 'intended',
  reuseMonitorCheck: false,

  audioDriver: DEFAULT_OUTPUT.driver,
  portAudioLibrary: DEFAULT_OUTPUT.library,
  hostApi: DEFAULT_OUTPUT.hostApi,
  usesEraHostApi: false,
  audioDevice: DEFAULT_OUTPUT.device,
  exclusiveMode: DEFAULT_OUTPUT.isExclusive,
  bufferFrames: DEFAULT_OUTPUT.bufferFrames,
  masterVolume: 100,
  keyVolume: 100,
  backgroundVolume: 100,
  effectVolume: 70,
  attractVolume: 60,

  audioOffsetMs: 0,
  pictureOffsetMs: 0,
  inputOffsetsMs: {},
  driftOverlay: false,
  performanceOverlay: false,

  coinMode: 'home',
  coinsPerCredit: 1,
  doublesCredits: 1,
  stages: 3,
  timedMinutes: 10,
  selectSeconds: 60,
  closingMinute: null,
  openingMinute: 9 * 60,
  operatorPin: null,
  startsAtLogin: false,

  isEventOn: false,
  eventGauge: 'normal',
  eventAllowsRandom: true,
  eventName: null,
  homeProfile: null,

  isLinkOn: false,
  linkCode: null,
  linkPort: LINK_PORT.usual,
  linkDiscovery: true,
  linkPeer: null,
  serverUrl: null,
  serverToken: null,
  swapCardReaders: false,

  slider1: 'master-volume',
  slider2: 'keysound-volume',
  slider3: 'music-volume',
  slider4: 'hi-speed',
  slider5: 'lane-cover',
};
