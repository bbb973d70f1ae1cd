import type { Latency } from '../clicks.ts';
import type { Run } from '../parts.ts';
import { atMost, NONE, overBeatoraja, ratio, under, type Figure, type Measure } from './measure.ts';

type Finding = (run: Run) => (Latency & { stolenMs: number }) | undefined;

function median(name: string, pick: (run: Run) => Latency | undefined): Measure {
  return {
    name: `${name}, median, ms`,
    of: (run) => pick(run)?.medianMs,
    control: { name: 'p99', of: (run) => pick(run)?.p99Ms },
  };
}

function againstWebAudio(name: string, pick: Finding, webAudio: Figure, limit: number): Measure[] {
  const share = ratio((run) => pick(run)?.medianMs, 'ms', webAudio);
  return [
    median(name, pick),
    { name: `${name}, over Web Audio`, ...share, target: atMost(limit) },
    gaps(name, pick),
  ];
}

const DEFAULT_PARTS = [
  'pulseaudio',
  'pipewire',
  'real-time-pulseaudio',
  'real-time-pipewire',
] as const;

function gaps(
  name: string,
  pick: (run: Run) => { gaps: number; stolenMs: number } | undefined,
): Measure {
  return {
    name: `${name}, gaps in all runs`,
    across: 'sum',
    of: (run) => pick(run)?.gaps,
    control: { name: 'ms stolen', of: (run) => pick(run)?.stolenMs },
    target: NONE,
  };
}

function whileBlocked(name: string, pick: Finding): Measure[] {
  const shift: Measure = {
    name: `${name}, shift of the median, ms`,
    of: (run) => run.tuned && Math.abs(pick(run)!.medianMs - run.tuned.ours.free.medianMs),
    control: { name: 'p99', of: (run) => pick(run)?.p99Ms },
    target: atMost(1),
  };
  return [shift, gaps(name, pick)];
}

export const SOUND_MEASURES: Measure[] = [
  ...DEFAULT_PARTS.flatMap((part) =>
    againstWebAudio(
      `Default on ${part}`,
      (run) => run[part]?.ours,
      (run) => run[part]?.webAudio.medianMs,
      0.25,
    ),
  ),
  median('Default with no drawing', (run) => run['no-drawing']),
  gaps('Default with no drawing', (run) => run['no-drawing']),
  ...againstWebAudio(
    'Tuned',
    ({ tuned }) => tuned?.ours.free,
    ({ tuned }) => tuned?.webAudio.medianMs,
    0.1,
  ),
  ...whileBlocked('Main thread blocked', ({ tuned }) => tuned?.ours.mainBlocked),
  ...whileBlocked('Renderer blocked', ({ tuned }) => tuned?.ours.rendererBlocked),
  median('Keyboard', ({ keyboard }) => keyboard?.ours),
  overBeatoraja(
    'Keyboard',
    ({ keyboard }) => keyboard?.ours.medianMs,
    ({ keyboard }) => keyboard?.peer?.medianMs,
  ),
  {
    name: 'Wait for the main thread in a song, p99, ms',
    of: ({ keyboard }) => keyboard?.ours.mainThread.p99Ms,
    control: { name: 'longest', of: ({ keyboard }) => keyboard?.ours.mainThread.longestMs },
  },
  { name: 'Audio thread allocates, kB/s', of: ({ tuned }) => tuned?.ours.allocation.audio },
  { name: 'IO thread allocates, kB/s', of: ({ tuned }) => tuned?.ours.allocation.io },
  {
    name: 'Mixing 256 voices, % of the buffer',
    of: ({ mixing }) => mixing?.medianPercent,
    control: { name: 'p99', of: ({ mixing }) => mixing?.p99Percent },
    target: under(10),
  },
  ...(['song', 'pipewire-song'] as const).flatMap((part): Measure[] => [
    gaps(`Whole ${part}`, ({ [part]: song }) => song && { ...song.sound, stolenMs: song.stolenMs }),
    {
      name: `Whole ${part}, constant offset of the sound, ms`,
      of: (run) => run[part]?.sound.constantOffsetMs,
    },
    {
      name: `Whole ${part}, furthest from that offset, ms`,
      of: (run) => run[part]?.sound.worstDeviationMs,
      target: atMost(3),
    },
  ]),
  {
    name: 'Stretches unlike the reference',
    of: ({ song }) => song?.sound.unmatchedStretches,
    control: { name: 'compared', of: ({ song }) => song?.sound.stretches.length },
    target: NONE,
  },
];
