import { z } from 'zod';
import { median } from '../../statistics.ts';
import type { MonitorCheckSpec } from './eras.ts';
import {
  emulatedHzOf,
  eraMinimumFrameUs,
  eraOf,
  isCorrected,
  refreshModeOf,
  resolutionOf,
  type TimingSettings,
} from './timing-choice.ts';

export const monitorReadingSchema = z.object({
  /** What the reading holds for. Under other conditions it has to be taken again. */
  conditions: z.string(),
  frames: z.int().positive(),
  totalUs: z.number().positive(),
  meanFrameUs: z.number().min(100).max(1_000_000),
  /** Frames that took half again as long as most. */
  lateFrames: z.int().nonnegative(),
  /** Other frames that were more than 5% off. */
  unevenFrames: z.int().nonnegative(),
});
export type MonitorReading = z.infer<typeof monitorReadingSchema>;

export interface MonitorCheckPlan extends Omit<MonitorCheckSpec, 'baseHz'> {
  readonly baseFrameUs: number | null;
  readonly conditions: string;
}

/** Versions up to 13 measure nothing, so correcting them takes a check of our own. */
const CORRECTION_CHECK: MonitorCheckSpec = { warmUpFrames: 60, frames: 1740, baseHz: null };

/** The check that these settings call for, if any. */
export function monitorCheckPlan(settings: TimingSettings): MonitorCheckPlan | null {
  const spec = eraOf(settings)?.monitorCheck ?? (isCorrected(settings) ? CORRECTION_CHECK : null);
  if (!spec) return null;

  const { warmUpFrames, frames, baseHz } = spec;
  const conditions = JSON.stringify({
    frames: warmUpFrames + frames,
    display: settings.display,
    resolution: resolutionOf(settings),
    mode: refreshModeOf(settings),
    minimumFrameUs: eraMinimumFrameUs(settings),
    emulatedHz: emulatedHzOf(settings),
  });
  const baseFrameUs = baseHz && 1e6 / baseHz[refreshModeOf(settings)];
  return { warmUpFrames, frames, baseFrameUs, conditions };
}

/** Times presented frames, real or simulated, the way that a cabinet does at boot. */
export class MonitorCheck {
  readonly plan: MonitorCheckPlan;
  /** Null until the last frame is in. */
  reading: MonitorReading | null = null;
  framesSeen = -1;

  readonly #intervalsUs: number[] = [];
  #totalUs = 0;
  #lastUs = 0;

  constructor(plan: MonitorCheckPlan) {
    this.plan = plan;
  }

  /** The mean so far, as the version computes it; null while it is warming up. */
  get meanFrameUs(): number | null {
    const count = this.#intervalsUs.length;
    const { baseFrameUs } = this.plan;
    if (count === 0) return null;
    return baseFrameUs === null
      ? this.#totalUs / count
      : (this.#totalUs + baseFrameUs) / (count + 1);
  }

  frame(presentedUs: number): void {
    if (this.reading) return;

    if (++this.framesSeen > this.plan.warmUpFrames) {
      this.#intervalsUs.push(presentedUs - this.#lastUs);
      this.#totalUs += presentedUs - this.#lastUs;
    }
    this.#lastUs = presentedUs;

    if (this.#intervalsUs.length === this.plan.frames) this.reading = this.#read();
  }

  #read(): MonitorReading {
    const usualUs = median(this.#intervalsUs);
    const offFrames = this.#intervalsUs.filter((us) => Math.abs(us - usualUs) > usualUs * 0.05);
    const lateFrames = offFrames.filter((us) => us > usualUs * 1.5).length;
    return {
      conditions: this.plan.conditions,
      frames: this.plan.frames,
      totalUs: this.#totalUs,
      meanFrameUs: this.meanFrameUs ?? usualUs,
      lateFrames,
      unevenFrames: offFrames.length - lateFrames,
    };
  }
}
