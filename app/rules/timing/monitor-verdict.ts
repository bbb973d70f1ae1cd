import { t, type UiText } from '../../ui-text.ts';
import type { MonitorReading } from './monitor-check.ts';
import { eraOf, refreshModeOf, type TimingSettings } from './timing-choice.ts';

export interface MonitorProblem {
  readonly name: UiText;
  readonly cause: UiText;
}

/** Two late frames in 1200 already move a mean by 0.1 Hz. */
const TOLERATED_LATE_SHARE = 0.001;
const TOLERATED_UNEVEN_SHARE = 0.05;

/** Whether frames at this rate suit the era: within 1% where it checks, else 55 to 65 Hz. */
export function fitsEra(settings: TimingSettings, frameHz: number): boolean {
  const modeHz = refreshModeOf(settings);
  const toleranceHz = eraOf(settings)?.has120HzMode ? modeHz / 100 : 5;
  return Math.abs(frameHz - modeHz) <= toleranceHz;
}

export function monitorProblems(
  settings: TimingSettings,
  reading: MonitorReading,
): MonitorProblem[] {
  const { frames, lateFrames, unevenFrames } = reading;
  const frameHz = 1e6 / reading.meanFrameUs;
  const modeHz = refreshModeOf(settings);
  const problems: MonitorProblem[] = [];

  if (unevenFrames > frames * TOLERATED_UNEVEN_SHARE) {
    problems.push({
      name: t`Unsteady rate: ${unevenFrames} of ${frames} frames were uneven`,
      cause: t`V-sync is probably off, or G-SYNC or FreeSync is on. See the graphics driver.`,
    });
  }
  if (lateFrames > frames * TOLERATED_LATE_SHARE) {
    problems.push({
      name: t`Unsteady rate: ${lateFrames} of ${frames} frames came late`,
      cause: t`Likely causes are another program at work, power saving, or a slow GPU.`,
    });
  }
  if (!fitsEra(settings, frameHz)) {
    problems.push({
      name: t`${frameHz.toFixed(3)} Hz does not fit ${modeHz} Hz mode`,
      cause:
        frameHz > modeHz
          ? t`The display is too fast. Set its rate, or use an emulated display (operator menu, Screen).`
          : t`The display is set too slow, or the machine cannot keep up with it.`,
    });
  }
  return problems;
}
