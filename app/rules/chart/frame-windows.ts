import { z } from 'zod';
import { t } from '../../ui-text.ts';
import type { FrameWindow, FrameWindows } from './chart.ts';

const WIDEST_OFFSET_FRAMES = 60;

export const FRAME_WINDOWS_RULE = t`needs four early,late pairs of whole frames within ±${WIDEST_OFFSET_FRAMES}, each containing the one before`;

const offset = z.int().min(-WIDEST_OFFSET_FRAMES).max(WIDEST_OFFSET_FRAMES);
const pair = z.tuple([offset, offset]).refine(([early, late]) => early <= late);
const pairs = z.tuple([pair, pair, pair, pair]);

/** Null unless `value` keeps to `FRAME_WINDOWS_RULE`. */
export function toFrameWindows(value: unknown): FrameWindows | null {
  const { data } = pairs.safeParse(value);
  if (data === undefined) return null;

  const [pgreat, great, good, bad] = data;
  const isNested = contains(great, pgreat) && contains(good, great) && contains(bad, good);
  return isNested ? { pgreat, great, good, bad } : null;
}

function contains(outer: FrameWindow, inner: FrameWindow): boolean {
  return outer[0] <= inner[0] && inner[1] <= outer[1];
}
