import { z } from 'zod';
import type { Chart } from '../chart/chart.ts';

const eraTimingSchema = z.object({
  kind: z.literal('era'),
  version: z.int(),
  /** What the engine takes each frame to last, whatever really passes. */
  frameUs: z.number().min(100).max(1_000_000),
  conversion: z.enum(['frames', 'patched-frames', 'milliseconds']),
  /** Chart times are multiplied by this first; 1 unless corrected to the measured rate. */
  correction: z.number().positive().max(1000),
});

/** How one play keeps time. A replay stores it, so it never needs the display again. */
export const playTimingSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('modern') }),
  eraTimingSchema,
]);

export type PlayTiming = z.infer<typeof playTimingSchema>;
export type EraTiming = z.infer<typeof eraTimingSchema>;

export const MODERN_TIMING: PlayTiming = { kind: 'modern' };

const MODERN_STEP_US = 1000;

/** Version 14 keeps its charts in 60.05 Hz frames, and patches them to 59.94 Hz for S-Video. */
const PATCHED_CHART_HZ = 60.05;
const PATCH_FACTOR = 0.99817199;
const ROUNDING_BIAS = 0.40000001;

function stepLengthUs(timing: PlayTiming): number {
  return timing.kind === 'era' ? timing.frameUs : MODERN_STEP_US;
}

/** The rate that the engine goes by: its steps per second or, if corrected, the measured rate. */
export function engineHzOf(timing: PlayTiming): number {
  return (1e6 / stepLengthUs(timing)) * (timing.kind === 'era' ? timing.correction : 1);
}

/** A product and never a running sum, so that rounding cannot add up. */
export function timeOfStepUs(timing: PlayTiming, step: number): number {
  return Math.round(step * stepLengthUs(timing));
}

/** The first step at or after a time. */
export function stepAtOrAfter(timing: PlayTiming, timeUs: number): number {
  const step = Math.floor(timeUs / stepLengthUs(timing));
  return timeOfStepUs(timing, step) >= timeUs ? step : step + 1;
}

/** The frame on which an era's engine puts something that the chart has at `chartUs`. */
export function frameOfChartTime(timing: EraTiming, chartUs: number): number {
  const timeUs = chartUs * timing.correction;
  switch (timing.conversion) {
    case 'frames':
      return Math.round(timeUs / timing.frameUs);
    case 'patched-frames':
      return Math.floor(
        Math.round((timeUs * PATCHED_CHART_HZ) / 1e6) * PATCH_FACTOR + ROUNDING_BIAS,
      );
    case 'milliseconds':
      return Math.floor(timeUs / timing.frameUs + ROUNDING_BIAS);
  }
}

/** How many frames an era's engine spends on one second of the chart. */
export function chartFramesPerSecond(timing: EraTiming): number {
  const isPatched = timing.conversion === 'patched-frames';
  return (isPatched ? PATCHED_CHART_HZ * PATCH_FACTOR : 1e6 / timing.frameUs) * timing.correction;
}

/** Where in the chart the engine is when its own time reads `engineUs`. */
export function chartTimeUs(timing: PlayTiming, engineUs: number): number {
  if (timing.kind === 'modern') return engineUs;
  return (engineUs / timing.frameUs / chartFramesPerSecond(timing)) * 1e6;
}

/** The reverse of `chartTimeUs`, to a whole microsecond. */
export function engineTimeUs(timing: PlayTiming, chartUs: number): number {
  if (timing.kind === 'modern') return Math.round(chartUs);
  return Math.round((chartUs / 1e6) * chartFramesPerSecond(timing) * timing.frameUs);
}

/** The chart with everything that is judged moved to engine time: whole frames, in an era. */
export function inEngineTime(chart: Chart, timing: PlayTiming): Chart {
  if (timing.kind === 'modern') return chart;

  const moved = <T extends { readonly timeUs: number }>(item: T): T => ({
    ...item,
    timeUs: timeOfStepUs(timing, frameOfChartTime(timing, item.timeUs)),
  });
  return {
    ...chart,
    notes: chart.notes.map((note) => ({ ...moved(note), tail: note.tail && moved(note.tail) })),
    mines: chart.mines.map(moved),
    invisibleNotes: chart.invisibleNotes.map(moved),
  };
}
