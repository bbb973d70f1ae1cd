import { t, type UiText } from '../../ui-text.ts';
import type { EraTiming } from './play-timing.ts';

export const RESOLUTIONS = {
  '240p': { width: 640, height: 240, aspect: 4 / 3 },
  sd: { width: 640, height: 480, aspect: 4 / 3 },
  hd: { width: 1280, height: 720, aspect: 16 / 9 },
  fhd: { width: 1920, height: 1080, aspect: 16 / 9 },
} as const;
export type Resolution = keyof typeof RESOLUTIONS;

export type OutputType = 's-video' | 'vga';

export interface MonitorCheckSpec {
  readonly warmUpFrames: number;
  readonly frames: number;
  /** A rate that the mean starts from, counted as one more frame, for each refresh mode. */
  readonly baseHz: Readonly<Record<60 | 120, number>> | null;
}

/** Where the length of a frame comes from. */
export type FrameTimeSource =
  | { readonly kind: 'fixed'; readonly frameUs: number }
  | { readonly kind: 'output-type'; readonly frameUs: Readonly<Record<OutputType, number>> }
  | { readonly kind: 'measured' };

export interface Era {
  readonly version: number;
  readonly pcb: string;
  readonly ioBoard: string | null;
  readonly cardReader: 'magnetic' | 'slotted' | 'wave pass' | null;
  readonly monitor: UiText;
  readonly graphicsApi: string | null;
  readonly audioApis: readonly string[];
  /** The first is the one it starts in. */
  readonly resolutions: readonly [Resolution, ...Resolution[]];
  readonly monitorCheck: MonitorCheckSpec | null;
  readonly showsMeasuredRate: boolean;
  readonly frameTime: FrameTimeSource;
  readonly hasOutputTypeOption: boolean;
  /** `patched-frames` is for S-Video only: as VGA, that version takes its frames as they are. */
  readonly conversion: EraTiming['conversion'];
  readonly hasMinimumFrameTime: boolean;
  readonly has120HzMode: boolean;
}

export const LAST_VERSION = 31;

const FIRST_ERA: Era = {
  version: 1,
  pcb: 'Twinkle',
  ioBoard: null,
  cardReader: null,
  monitor: t`Rear projection`,
  graphicsApi: null,
  audioApis: [],
  resolutions: ['240p'],
  monitorCheck: null,
  showsMeasuredRate: false,
  frameTime: { kind: 'fixed', frameUs: 1e6 / 59.8260978565 },
  hasOutputTypeOption: false,
  conversion: 'frames',
  hasMinimumFrameTime: false,
  has120HzMode: false,
};

/** What each version changed. Everything else it kept from the one before. */
const CHANGES: Readonly<Record<number, Partial<Era>>> = {
  9: {
    pcb: 'KNM-845G3-A02',
    ioBoard: 'C02 ezusb FX',
    cardReader: 'magnetic',
    graphicsApi: 'Direct3D 9',
    audioApis: ['DirectSound'],
    resolutions: ['sd'],
    frameTime: { kind: 'fixed', frameUs: 1e6 / 59.95 },
  },
  10: { ioBoard: 'D01 ezusb FX', monitor: 'CRT' },
  11: { hasMinimumFrameTime: true },
  13: { cardReader: 'slotted' },
  14: {
    pcb: 'FAB-e945-KN205',
    ioBoard: 'IO2 ezusb FX2',
    monitorCheck: { warmUpFrames: 0, frames: 3000, baseHz: null },
    frameTime: { kind: 'output-type', frameUs: { 's-video': 1e6 / 59.95, vga: 1e6 / 60.05 } },
    conversion: 'patched-frames',
  },
  15: {
    monitor: 'LCD',
    frameTime: { kind: 'output-type', frameUs: { 's-video': 16_680.567, vga: 16_652.79 } },
    hasOutputTypeOption: true,
    conversion: 'milliseconds',
  },
  19: { cardReader: 'wave pass', showsMeasuredRate: true },
  20: {
    pcb: 'ADE-HM65',
    monitor: 'LCD, HD',
    resolutions: ['hd', 'sd'],
    monitorCheck: { warmUpFrames: 0, frames: 1200, baseHz: null },
    frameTime: { kind: 'measured' },
    hasOutputTypeOption: false,
  },
  25: { pcb: 'ADE-6291', ioBoard: 'BIO2' },
  27: {
    monitor: t`LCD, 60 or 120 Hz`,
    graphicsApi: 'Direct3D 9Ex',
    audioApis: ['WASAPI', 'ASIO'],
    resolutions: ['hd'],
    has120HzMode: true,
  },
  30: { pcb: 'ADE-6291 / C300-xonarae', monitor: 'LCD, FHD', resolutions: ['hd', 'fhd'] },
  31: {
    pcb: 'C300-xonarae',
    audioApis: ['ASIO'],
    resolutions: ['fhd'],
    monitorCheck: { warmUpFrames: 460, frames: 1200, baseHz: { 60: 59.9, 120: 119.982 } },
  },
};

export const ERAS: readonly Era[] = buildEras();

function buildEras(): Era[] {
  let era = FIRST_ERA;
  return Array.from({ length: LAST_VERSION }, (_, index) => {
    era = { ...era, ...CHANGES[index + 1], version: index + 1 };
    return era;
  });
}
