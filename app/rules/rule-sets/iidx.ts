import type { FrameWindows } from '../chart/chart.ts';
import { BEATORAJA_KEY, BEATORAJA_SCRATCH } from './beatoraja.ts';
import { PERCENT } from './play-rules.ts';
import {
  gaugeFromRow,
  isSurvival,
  rankNumber,
  type GaugeRow,
  type OwnGaugeKind,
  type RuleSet,
} from './rule-set.ts';
import { windowsMs, windowsOfFrames } from './windows.ts';

const WINDOWS = windowsMs(16.667, 33.333, 116.667, 250);

/** The arcade's standard windows, and ours for `#RANK` 0 and 1, which follow LR2's in frames. */
const STANDARD_FRAMES: FrameWindows = {
  pgreat: [0, 1],
  great: [-1, 2],
  good: [-6, 7],
  bad: [-16, 17],
};
const FRAMES_BY_RANK: readonly FrameWindows[] = [
  { pgreat: [0, 0], great: [0, 1], good: [-1, 2], bad: [-16, 17] },
  { pgreat: [0, 1], great: [-1, 2], good: [-3, 4], bad: [-16, 17] },
];

const EASY: GaugeRow = { gain: [1, 1, 0.5], loss: [1.6, 4.8, 1.6] };

const GAUGES: Record<OwnGaugeKind, GaugeRow> = {
  'assist-easy': EASY,
  easy: EASY,
  normal: { gain: [1, 1, 0.5], loss: [2, 6, 2] },
  hard: {
    gain: [0.16, 0.16, 0],
    loss: [5, 9, 5],
    mercy: [{ below: 30 * PERCENT + 1, percent: 50 }],
  },
  'ex-hard': { gain: [0.16, 0.16, 0], loss: [10, 18, 10] },
};

/** What a PGREAT adds to the three recovering gauges. The game counts in steps of 0.02%. */
function recoveryPercent(noteCount: number): number {
  const exact = noteCount <= 338 ? 260 / noteCount : 760.5 / (noteCount + 650);
  return Math.max(1, Math.round(exact / 0.02)) * 0.02;
}

export const iidx: RuleSet = {
  label: 'IIDX',

  judge(rank, inFrames) {
    const frames = FRAMES_BY_RANK[rankNumber(rank) ?? -1] ?? STANDARD_FRAMES;
    const press = inFrames ? windowsOfFrames(frames) : WINDOWS;
    return {
      // The arcade's release windows, empty POOR range and pick are unknown: these are beatoraja's.
      key: { ...BEATORAJA_KEY, press },
      scratch: { ...BEATORAJA_SCRATCH, press },
      pick: 'combo',
      badAlsoTakesNextNote: false,
      emptyPoorSoundsComingNote: false,
      droppedLongNoteFallsSilent: false,
      mineReachUs: 0,
    };
  },

  gauge(kind, noteCount) {
    const gain = isSurvival(kind) ? 1 : recoveryPercent(noteCount);
    return gaugeFromRow(kind, GAUGES[kind], { gain, loss: 1 }, { startPercent: 22, failBelow: 1 });
  },
};
