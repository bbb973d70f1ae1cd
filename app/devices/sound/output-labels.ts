import type { Driver } from './output.ts';

export const DRIVER_LABELS: Readonly<Record<Driver, string>> = {
  automatic: 'Automatic',
  direct: 'Direct',
  naudiodon: 'Compatible',
};

export function framesLabel(frames: number): string {
  return `${frames} frames`;
}

export function latencyLabel(latencyUs: number): string {
  return `${(latencyUs / 1000).toFixed(1)} ms`;
}
