import type { UiText } from '../../ui-text.ts';

/** Automatic is the direct output on the quickest host API, with a buffer that it tunes itself. */
export const DRIVERS = ['automatic', 'direct', 'naudiodon'] as const;
export type Driver = (typeof DRIVERS)[number];

/** Where the cabinet's sound goes. Null stands for the system's default. */
export interface OutputChoice {
  readonly driver: Driver;
  /** The PortAudio for the direct driver. Null is the one that comes with Vblank. */
  readonly library: string | null;
  readonly hostApi: string | null;
  readonly device: string | null;
  /** Tried in turn while neither host API nor device is chosen. */
  readonly preferredApis: readonly string[];
  readonly isExclusive: boolean;
  /** Automatic has no use for it. */
  readonly bufferFrames: number;
}

export const BUFFER_SIZES: readonly number[] = [32, 48, 64, 96, 128, 192, 256, 384, 512, 1024];

export const DEFAULT_OUTPUT: OutputChoice = {
  driver: 'automatic',
  library: null,
  hostApi: null,
  device: null,
  preferredApis: [],
  isExclusive: false,
  bufferFrames: 128,
};

/** The only host API with an exclusive mode to ask for. */
export const WASAPI = 'Windows WASAPI';

/** Windows' oldest host API, which cannot keep up with a small buffer. */
export const MME = 'MME';

/** Linux's sound server, PulseAudio or PipeWire, reached without PortAudio. */
export const SOUND_SERVER = 'Sound server';

/** These have no blocking streams, so only naudiodon plays on them. */
export const CALLBACK_ONLY_APIS: readonly string[] = ['Windows DirectSound', 'Windows WDM-KS'];

/** PortAudio puts "Windows" before the name by which people know a host API. */
export function isKnownAs(hostApi: string, shortName: string): boolean {
  return hostApi.endsWith(shortName);
}

export interface OutputDevice {
  readonly hostApi: string;
  readonly name: string;
}

/** Each from 0 (silent) to 100 (as recorded). */
export interface Volumes {
  readonly master: number;
  readonly keys: number;
  readonly background: number;
  readonly effects: number;
}

export const MAX_VOLUME = 100;

export const DEFAULT_VOLUMES: Volumes = {
  master: MAX_VOLUME,
  keys: MAX_VOLUME,
  background: MAX_VOLUME,
  effects: MAX_VOLUME,
};

export interface PlayingStatus {
  readonly state: 'playing';
  readonly driver: Driver;
  readonly hostApi: string;
  readonly device: string;
  readonly bufferFrames: number;
  /** From mixing to hearing, as far as the output knows. */
  readonly latencyUs: number;
  /** Why this output stands in for the chosen one, if it does. */
  readonly fallback: UiText | null;
}

export type AudioStatus = PlayingStatus | { readonly state: 'silent'; readonly reason: UiText };

/** Menu sounds and speaker tests. */
export type CueName =
  | 'move'
  | 'change'
  | 'confirm'
  | 'back'
  | 'coin'
  | 'clear'
  | 'fail'
  | 'test-left'
  | 'test-right'
  | 'test-scale';

/** What plays when the chosen output does not open. */
export function standInFor({ bufferFrames }: OutputChoice): OutputChoice {
  const frames = Math.max(bufferFrames, DEFAULT_OUTPUT.bufferFrames);
  return { ...DEFAULT_OUTPUT, driver: 'naudiodon', bufferFrames: frames };
}

/** Whether the choice names this device, or leaves open whatever would tell it apart. */
export function allowsDevice(choice: OutputChoice, device: OutputDevice): boolean {
  return (
    (choice.hostApi ?? device.hostApi) === device.hostApi &&
    (choice.device ?? device.name) === device.name
  );
}
