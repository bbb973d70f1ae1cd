import type { Latency } from '../clicks.ts';
import type { Run } from '../parts.ts';
import { atMost, NONE, ratio, sum, under, type Measure } from './measure.ts';

type Finding = (run: Run) => (Latency & { stolenMs: number }) | undefined;

function againstWebAudio(name: string, pick: Finding, limit: number): Measure[] {
  const medianMs = (run: Run) => pick(run)?.medianMs;
  return [
    {
      name: `${name}, median, ms`,
      of: medianMs,
      control: { name: 'p99', of: (run) => pick(run)?.p99Ms },
    },
    {
      name: `${name}, over Web Audio`,
      ...ratio(medianMs, 'ms', (run) => run['web-audio']?.medianMs),
      target: atMost(limit),
    },
  ];
}

function gaps(
  name: string,
  pick: (run: Run) => { gaps: number; stolenMs: number } | undefined,
): Measure {
  return {
    name: `${name}, gaps`,
    of: (run) => pick(run)?.gaps,
    control: { name: 'ms stolen', of: (run) => pick(run)?.stolenMs },
    target: NONE,
  };
}

function whileBlocked(name: string, pick: Finding): Measure[] {
  const shift: Measure = {
    name: `${name}, shift of the median, ms`,
    of: (run) => run.tuned && Math.abs(pick(run)!.medianMs - run.tuned.free.medianMs),
    control: { name: 'p99', of: (run) => pick(run)?.p99Ms },
    target: atMost(1),
  };
  return [shift, gaps(name, pick)];
}

export const SOUND_MEASURES: Measure[] = [
  {
    name: 'Web Audio, median, ms',
    of: (run) => run['web-audio']?.medianMs,
    control: { name: 'p99', of: (run) => run['web-audio']?.p99Ms },
  },
  { name: 'Picked buffer, frames', of: ({ latency }) => latency?.output.bufferFrames },
  ...againstWebAudio('Report to sound, picked', ({ latency }) => latency?.drawing, 0.25),
  {
    name: 'Report to sound, picked, gaps in all runs',
    of: ({ latency }) => latency?.drawing.gaps,
    across: 'sum',
    control: { name: 'no drawing', of: ({ latency }) => latency?.still.gaps },
    target: { text: '<= no drawing', isMet: (figure, controls) => figure <= sum(controls) },
  },
  ...againstWebAudio('Report to sound, tuned', ({ tuned }) => tuned?.free, 0.15),
  gaps('Report to sound, tuned', ({ tuned }) => tuned?.free),
  ...whileBlocked('Main thread blocked', ({ tuned }) => tuned?.mainBlocked),
  ...whileBlocked('Renderer blocked', ({ tuned }) => tuned?.rendererBlocked),
  { name: 'Audio thread allocates, kB/s', of: ({ tuned }) => tuned?.allocation.audio },
  { name: 'IO thread allocates, kB/s', of: ({ tuned }) => tuned?.allocation.io },
  {
    name: 'Mixing 256 voices, % of the buffer',
    of: ({ mixing }) => mixing?.medianPercent,
    control: { name: 'p99', of: ({ mixing }) => mixing?.p99Percent },
    target: under(10),
  },
  gaps('Whole song', ({ song }) => song && { ...song.sound, stolenMs: song.stolenMs }),
  {
    name: 'Chart against sound, worst, ms',
    of: ({ song }) => song?.sound.worstDeviationMs,
    control: { name: 'offset removed', of: ({ song }) => song?.sound.constantOffsetMs },
    target: atMost(3),
  },
  {
    name: 'Stretches unlike the reference',
    of: ({ song }) => song?.sound.unmatchedStretches,
    control: { name: 'compared', of: ({ song }) => song?.sound.stretches.length },
    target: NONE,
  },
];
