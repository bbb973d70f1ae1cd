import { z } from 'zod';
import type { FrameWindows } from '../chart/chart.ts';
import { TIMED_GRADES, type TimedGrade } from './grade.ts';

const windowSchema = z.object({ earlyUs: z.int(), lateUs: z.int() });
export const windowsSchema = z.record(z.enum(TIMED_GRADES), windowSchema);

/** How far before and after a note a press may fall, both edges included. */
export type Window = z.infer<typeof windowSchema>;
export type Windows = z.infer<typeof windowsSchema>;

/** The frame that arcade windows are written in. */
const FRAME_60HZ_US = 1_000_000 / 60;

/** The best grade for a press `offsetUs` after its note; undefined outside every window. */
export function gradeAt(windows: Windows, offsetUs: number): TimedGrade | undefined {
  for (const grade of TIMED_GRADES) {
    if (offsetUs >= -windows[grade].earlyUs && offsetUs <= windows[grade].lateUs) return grade;
  }
  return undefined;
}

export function mapWindows<T>(
  windows: Readonly<Record<TimedGrade, T>>,
  convert: (window: T) => Window,
): Windows {
  return {
    pgreat: convert(windows.pgreat),
    great: convert(windows.great),
    good: convert(windows.good),
    bad: convert(windows.bad),
  };
}

type WidthMs = number | readonly [early: number, late: number];

/** Writes a row of windows the way references print them: in ms, the same each way or not. */
export function windowsMs(pgreat: WidthMs, great: WidthMs, good: WidthMs, bad: WidthMs): Windows {
  return mapWindows({ pgreat, great, good, bad }, (width) => {
    const [earlyMs, lateMs] = typeof width === 'number' ? [width, width] : width;
    return { earlyUs: Math.round(earlyMs * 1000), lateUs: Math.round(lateMs * 1000) };
  });
}

export function scaleWindows(windows: Windows, factor: number): Windows {
  return mapWindows(windows, ({ earlyUs, lateUs }) => ({
    earlyUs: Math.round(earlyUs * factor),
    lateUs: Math.round(lateUs * factor),
  }));
}

/** A frame reads the presses of the interval before it, so frames 0..1 span ±1 frame of time. */
export function windowsOfFrames(frames: FrameWindows): Windows {
  return mapWindows(frames, ([first, last]) => ({
    earlyUs: Math.round(Math.max(0, 1 - first) * FRAME_60HZ_US),
    lateUs: Math.round(Math.max(0, last) * FRAME_60HZ_US),
  }));
}

/**
 * The windows in whole frames, for an engine that reads input once a frame. Each edge lies halfway
 * between two frames, where the rounding of step times cannot reach it.
 */
export function snapToFrames(windows: Windows, frameUs: number): Windows {
  return mapWindows(windows, ({ earlyUs, lateUs }) => {
    const framesEarly = Math.max(0, Math.round(earlyUs / frameUs) - 1);
    const framesLate = Math.round(lateUs / frameUs);
    return {
      earlyUs: Math.round((framesEarly + 0.5) * frameUs),
      lateUs: Math.round((framesLate + 0.5) * frameUs),
    };
  });
}
