/** Where the cabinet's sound goes. Null stands for the system's default. */
export interface OutputChoice {
  readonly hostApi: string | null;
  readonly device: string | null;
  readonly bufferFrames: number;
}

export const BUFFER_SIZES: readonly number[] = [32, 64, 128, 256, 512, 1024];

export const DEFAULT_OUTPUT: OutputChoice = { hostApi: null, device: null, bufferFrames: 128 };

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

export type AudioStatus =
  | {
      readonly state: 'playing';
      readonly hostApi: string;
      readonly device: string;
      readonly bufferFrames: number;
      /** The chosen device is absent, and this one stands in for it. */
      readonly fallback: boolean;
    }
  | { readonly state: 'silent'; readonly reason: string };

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

/** Whether the choice names this device, or leaves open whatever would tell it apart. */
export function allowsDevice(choice: OutputChoice, device: OutputDevice): boolean {
  return (
    (choice.hostApi ?? device.hostApi) === device.hostApi &&
    (choice.device ?? device.name) === device.name
  );
}
