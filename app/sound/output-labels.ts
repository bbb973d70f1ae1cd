import type { Driver, OutputChoice } from './output.ts';

export const DRIVER_LABELS: Readonly<Record<Driver, string>> = {
  naudiodon: 'naudiodon',
  direct: 'Direct',
};

export function outputLabel({ driver, hostApi, isExclusive }: OutputChoice): string {
  if (driver === 'naudiodon') return DRIVER_LABELS[driver];
  return [DRIVER_LABELS[driver], hostApi, isExclusive && 'exclusive'].filter(Boolean).join(' ');
}

export function framesLabel(frames: number): string {
  return `${frames} frames`;
}

export function latencyLabel(latencyUs: number): string {
  return `${(latencyUs / 1000).toFixed(1)} ms`;
}
