import { UiError } from '../../errors.ts';
import { t } from '../../ui-text.ts';
import { ERAS, type Era, type OutputType, type Resolution } from './eras.ts';
import type { MonitorReading } from './monitor-check.ts';
import { MODERN_TIMING, type PlayTiming } from './play-timing.ts';

export const OUTPUT_TYPES = ['auto', 's-video', 'vga'] as const;
export const SCALINGS = ['intended', 'pixel-perfect', 'supersampled'] as const;

/** The settings that decide how time is kept, and how frames are drawn. */
export interface TimingSettings {
  readonly era: 'modern' | number;
  readonly outputType: (typeof OUTPUT_TYPES)[number];
  readonly correctToMeasuredRate: boolean;
  readonly minimumFrameMs: 13 | 14;
  readonly display: number | null;
  readonly resolution: 'auto' | 'sd' | 'hd' | 'fhd';
  readonly refreshMode: 60 | 120;
  readonly emulatedHz: number | null;
  readonly scaling: (typeof SCALINGS)[number];
}

/** 3000 frames in under this long is the faster of the two old displays, which is VGA. */
const VGA_THRESHOLD_US = 50_004_000;

/** Undefined in modern timing. */
export function eraOf(settings: TimingSettings): Era | undefined {
  return settings.era === 'modern' ? undefined : ERAS[settings.era - 1];
}

export function refreshModeOf(settings: TimingSettings): 60 | 120 {
  return eraOf(settings)?.has120HzMode ? settings.refreshMode : 60;
}

export function emulatedHzOf(settings: TimingSettings): number | null {
  return eraOf(settings) ? settings.emulatedHz : null;
}

/** Null leaves it to the screen. */
export function resolutionOf(settings: TimingSettings): Resolution | null {
  const chosen = settings.resolution === 'auto' ? null : settings.resolution;
  const era = eraOf(settings);
  if (!era) return chosen;
  return era.resolutions.find((resolution) => resolution === chosen) ?? era.resolutions[0];
}

/** Whether the era's own engine paces the real display. With an emulated one, ours does. */
export function stepsOnPresentedFrames(settings: TimingSettings): boolean {
  return eraOf(settings) !== undefined && settings.emulatedHz === null;
}

export function modernMinimumFrameUs(refreshUs: number): number {
  return 0.75 * refreshUs;
}

/** The era's minimum frame time, which is 0 before it had one. */
export function eraMinimumFrameUs(settings: TimingSettings): number {
  if (!eraOf(settings)?.hasMinimumFrameTime) return 0;
  return (settings.minimumFrameMs * 1000 * 60) / refreshModeOf(settings);
}

export function canCorrect(era: Era): boolean {
  return era.frameTime.kind !== 'measured';
}

export function isCorrected(settings: TimingSettings): boolean {
  const era = eraOf(settings);
  return era !== undefined && canCorrect(era) && settings.correctToMeasuredRate;
}

export function detectedOutputType(reading: MonitorReading): OutputType {
  return reading.totalUs < VGA_THRESHOLD_US ? 'vga' : 's-video';
}

/** Null where the version has no such thing, or where it has yet to be measured. */
export function outputTypeOf(
  settings: TimingSettings,
  reading: MonitorReading | null,
): OutputType | null {
  const era = eraOf(settings);
  if (era?.frameTime.kind !== 'output-type') return null;

  const isForced = era.hasOutputTypeOption && !isCorrected(settings);
  if (isForced && settings.outputType !== 'auto') return settings.outputType;
  return reading && detectedOutputType(reading);
}

/** Whether the result of a monitor check has any bearing on a play. */
export function needsReading(settings: TimingSettings): boolean {
  const kind = eraOf(settings)?.frameTime.kind;
  const isUndecided = kind === 'output-type' && outputTypeOf(settings, null) === null;
  return kind === 'measured' || isUndecided || isCorrected(settings);
}

/** The timing of a play under these settings, after the monitor check that they call for. */
export function playTimingOf(settings: TimingSettings, reading: MonitorReading | null): PlayTiming {
  const era = eraOf(settings);
  if (!era) return MODERN_TIMING;

  const measuredUs = (): number => {
    if (!reading) throw new UiError(t`Version ${era.version} needs its monitor check first`);
    return reading.meanFrameUs;
  };
  const outputType = outputTypeOf(settings, reading);
  const { frameTime } = era;

  let frameUs: number;
  if (frameTime.kind === 'fixed') frameUs = frameTime.frameUs;
  else if (frameTime.kind === 'output-type' && outputType) frameUs = frameTime.frameUs[outputType];
  else frameUs = measuredUs();

  const skipsPatch = outputType === 'vga' || isCorrected(settings);
  return {
    kind: 'era',
    version: era.version,
    frameUs,
    conversion: era.conversion === 'patched-frames' && skipsPatch ? 'frames' : era.conversion,
    correction: isCorrected(settings) ? frameUs / measuredUs() : 1,
  };
}

/** Versions 14 to 18 keep the figure to themselves. Our own check, for the correction, shows it. */
export function showsMeasuredRate(settings: TimingSettings): boolean {
  return eraOf(settings)?.showsMeasuredRate === true || isCorrected(settings);
}
