import { t, type UiText } from '../../ui-text.ts';
import type { Driver } from './output.ts';

export const DRIVER_LABELS: Readonly<Record<Driver, UiText>> = {
  automatic: t`Automatic`,
  direct: t`Direct`,
  naudiodon: t`Compatible`,
};

export function framesLabel(frames: number): UiText {
  return t`${frames} frames`;
}

export function latencyLabel(latencyUs: number): string {
  return `${(latencyUs / 1000).toFixed(1)} ms`;
}
