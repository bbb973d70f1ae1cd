import { z } from 'zod';
import { OUTPUT_TYPE_LABELS, signedMsLabel } from '../../rules/labels/labels.ts';
import { RULE_SET_NAMES } from '../../rules/rule-sets/play-rules.ts';
import { RULE_SETS } from '../../rules/rule-sets/resolve-rules.ts';
import { LAST_VERSION } from '../../rules/timing/eras.ts';
import { monitorCheckPlan } from '../../rules/timing/monitor-check.ts';
import {
  eraOf,
  isCorrected,
  OUTPUT_TYPES,
  resolutionOf,
  SCALINGS,
  type TimingSettings,
} from '../../rules/timing/timing-choice.ts';
import { t, type UiText } from '../../ui-text.ts';
import { among, choice, namedChoice, stored, toggle, within } from './declaration.ts';

export const LARGEST_OFFSET_MS = 250;
export const OFFSET_DIAL = within(
  { lowest: -LARGEST_OFFSET_MS, highest: LARGEST_OFFSET_MS, step: 1 },
  signedMsLabel,
);

const EMULATED_RATES = [null, 60, 60.05, 119.982, 120, 59.826, 59.9, 59.95];
const SCALING_LABELS = {
  intended: t`Intended`,
  'pixel-perfect': t`Pixel-perfect`,
  supersampled: t`Supersampled`,
};

const offsetMs = z.number().min(-LARGEST_OFFSET_MS).max(LARGEST_OFFSET_MS);
const eraSchema = z.union([z.literal('modern'), z.int().min(1).max(LAST_VERSION)], {
  error: `expected "modern" or a version from 1 to ${LAST_VERSION}`,
});

export function withoutMonitorCheck(settings: TimingSettings): UiText | false {
  return (
    !monitorCheckPlan(settings) &&
    t`Versions 14 to 31 have a monitor check, as has "Correct to measured rate".`
  );
}

export const GAME_SETTINGS = {
  era: {
    ...stored(eraSchema, 'modern'),
    label: t`Era`,
    help: t`Keep time as one arcade version did, drift included, or stay on modern timing.`,
  },
  rules: {
    ...choice(RULE_SET_NAMES, 'iidx', (name) => RULE_SETS[name].label),
    label: t`Rules`,
    help: t`Whose timing windows and gauges to play by.`,
  },
  outputType: {
    ...choice(OUTPUT_TYPES, 'auto', (type) => OUTPUT_TYPE_LABELS[type]),
    label: t`Output Type`,
    help: t`S-Video forces 59.95 Hz and VGA 60.05 Hz. Auto lets the monitor check pick.`,
  },
  correctToMeasuredRate: {
    ...toggle(false),
    label: t`Correct to measured rate`,
    help: t`Stretches charts to fit this display. While on, it wins over Output Type.`,
    idleBecause: (settings: TimingSettings) =>
      !isCorrected({ ...settings, correctToMeasuredRate: true }) &&
      t`For versions 1 to 19. Later versions and modern timing follow the display already.`,
  },
  minimumFrameMs: {
    ...choice([13, 14], 13, (ms) => `${ms} ms`),
    label: t`Minimum frame time`,
    help: t`No frame is shorter. Halved in 120 Hz mode.`,
    idleBecause: (settings: TimingSettings) =>
      !(eraOf(settings)?.hasMinimumFrameTime && settings.emulatedHz === null) &&
      t`For versions 11 to 31 on a real display. Modern timing uses three quarters of a refresh.`,
  },
};

export const SCREEN_SETTINGS = {
  /** The system's id of a display; null is the primary one. */
  display: {
    ...stored(z.int().nullable(), null),
    label: t`Display`,
    help: t`The screen that the cabinet shows on.`,
  },
  /** As it was last left. `--cabinet` is always fullscreen. */
  isFullscreen: { ...toggle(false), label: t`Fullscreen`, help: t`F11 does this too.` },
  resolution: {
    ...namedChoice({ auto: t`auto`, sd: 'sd', hd: 'hd', fhd: 'fhd' }, 'auto'),
    label: t`Resolution`,
    help: t`Of the play field. Auto is the screen's own, or HD at most without a GPU.`,
  },
  refreshMode: {
    ...choice([60, 120], 60, (hz) => `${hz} Hz`),
    label: t`Refresh mode`,
    help: t`Match the display's rate. Vblank never changes that.`,
    idleBecause: (settings: TimingSettings) =>
      !eraOf(settings)?.has120HzMode && t`For versions 27 to 31. Modern timing runs at any rate.`,
  },
  emulatedHz: {
    ...stored(z.number().min(30).max(240).nullable(), null),
    dial: among(EMULATED_RATES, (hz) => (hz === null ? t`Off` : `${hz} Hz`)),
    label: t`Emulated display`,
    help: t`Steps the era on a virtual refresh of this rate.`,
    idleBecause: (settings: TimingSettings) =>
      !eraOf(settings) && t`For eras. Modern timing does not depend on the display.`,
  },
  scaling: {
    ...choice(SCALINGS, 'intended', (scaling) => SCALING_LABELS[scaling]),
    label: t`Scaling`,
    help: t`Intended is smooth. Pixel-perfect has wider borders. Supersampled is sharp, but more work.`,
    idleBecause: (settings: TimingSettings) =>
      !resolutionOf(settings) && t`With the resolution on Auto, the picture is drawn to fit.`,
  },
  reuseMonitorCheck: {
    ...toggle(false),
    label: t`Reuse check at boot`,
    help: t`Starts with the last result, as long as the screen settings are the same.`,
    idleBecause: withoutMonitorCheck,
  },
};

export const SYNC_SETTINGS = {
  driftOverlay: {
    ...toggle(false),
    label: t`Show drift in play`,
    help: t`Shows live how far the notes are from the music.`,
  },
  performanceOverlay: {
    ...toggle(false),
    label: t`Show performance in play`,
    help: t`Frame time, input rate, buffer size, output latency and underruns.`,
  },
};

export const OFFSET_SETTINGS = {
  audioOffsetMs: {
    ...stored(offsetMs, 0),
    dial: OFFSET_DIAL,
    label: t`Audio offset`,
    help: t`How late the sound is. Select to measure it by tapping along.`,
  },
  pictureOffsetMs: {
    ...stored(offsetMs, 0),
    dial: OFFSET_DIAL,
    label: t`Picture offset`,
    help: t`How late the picture is. Select to measure it by tapping along.`,
  },
  /** By device. */
  inputOffsetsMs: stored(z.record(z.string().max(500), offsetMs), {}),
};
