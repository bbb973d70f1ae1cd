import { clamp } from '../../../clamp.ts';
import type { Settings } from '../../../model/settings/settings.ts';
import { LARGEST_OFFSET_MS } from '../../../model/settings/timing-settings.ts';
import { median } from '../../../statistics.ts';

/** The picture beats at every multiple of this on the monotonic clock. */
export const BEAT_US = 600_000;
export const TAPS_WANTED = 20;
/** The first taps only find the beat. */
const TAPS_IGNORED = 4;
/** Taps that scatter more than this around their median say little. */
const WIDEST_SPREAD_MS = 30;

/**
 * Tapping along measures an output and an input together, never one alone. So each test holds the
 * other offset as it stands: first sound and picture with one device, then further devices.
 */
export interface Calibration {
  readonly target: 'audio' | 'picture' | 'input';
  /** The device that tapped first. No other counts. */
  readonly source: string | null;
  /** How long after its nearest beat each tap came. */
  readonly errorsUs: readonly number[];
  readonly lastTapUs: number;
}

export function newCalibration(target: Calibration['target']): Calibration {
  return { target, source: null, errorsUs: [], lastTapUs: 0 };
}

export function isComplete(calibration: Calibration): boolean {
  return calibration.errorsUs.length >= TAPS_WANTED;
}

export function withTap(
  calibration: Calibration,
  tap: { readonly source: string; readonly timeUs: number },
  firstBeatUs: number,
): Calibration {
  if (calibration.source !== null && calibration.source !== tap.source) return calibration;

  const sinceUs = tap.timeUs - firstBeatUs;
  const errorUs = sinceUs - Math.round(sinceUs / BEAT_US) * BEAT_US;
  const errorsUs = [...calibration.errorsUs, errorUs].slice(0, TAPS_WANTED);
  return { ...calibration, source: tap.source, errorsUs, lastTapUs: tap.timeUs };
}

export interface CalibrationOutcome {
  readonly offsetMs: number;
  readonly spreadMs: number;
  readonly isSteady: boolean;
  readonly changes: Partial<Settings>;
}

export function outcomeOfTaps(calibration: Calibration, settings: Settings): CalibrationOutcome {
  const { target } = calibration;
  const source = calibration.source ?? '';
  const errorsMs = calibration.errorsUs.slice(TAPS_IGNORED).map((us) => us / 1000);
  const lateMs = median(errorsMs);
  const spreadMs = median(errorsMs.map((ms) => Math.abs(ms - lateMs)));

  const heldMs =
    target === 'input' ? settings.audioOffsetMs : (settings.inputOffsetsMs[source] ?? 0);
  const offsetMs = clamp(Math.round(lateMs - heldMs), -LARGEST_OFFSET_MS, LARGEST_OFFSET_MS);
  const changes = {
    audio: { audioOffsetMs: offsetMs },
    picture: { pictureOffsetMs: offsetMs },
    input: { inputOffsetsMs: { ...settings.inputOffsetsMs, [source]: offsetMs } },
  }[target];

  return { offsetMs, spreadMs, isSteady: spreadMs <= WIDEST_SPREAD_MS, changes };
}
