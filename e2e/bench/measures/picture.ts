import type { ProcessKind } from '../process-tree.ts';
import { AS_THE_BARE_SCENE, NONE, ratio, under, type Measure } from './measure.ts';

const FRAME_AT_120_HZ_MS = 1000 / 120;

function cpuOf(kind: ProcessKind, name: string): Measure {
  return {
    name: `CPU of ${name}, % of a core`,
    of: ({ song }) => song?.cpuPercent[kind],
    control: { name: 'bare', of: ({ bare }) => bare?.cpuPercent[kind] },
  };
}

export const PICTURE_MEASURES: Measure[] = [
  {
    name: 'Script time, p99, % of a 120 Hz frame',
    of: ({ script }) => script && (100 * script.p99Ms) / FRAME_AT_120_HZ_MS,
    control: { name: 'median, ms', of: ({ script }) => script?.medianMs },
    target: under(25),
  },
  {
    name: 'Script time with ten times the notes',
    ...ratio(
      ({ scaling }) => scaling?.frame.tenfoldMs,
      'ms',
      ({ scaling }) => scaling?.frame.oneMs,
    ),
  },
  { name: 'Dropped frames, %', of: ({ song }) => song?.droppedPercent, ...AS_THE_BARE_SCENE },
  ...([120, 144] as const).map((hz): Measure => ({
    name: `Dropped frames at ${hz} Hz on a small screen, %`,
    of: (run) => run['fast-displays']?.[hz].ours,
    control: { name: 'bare', of: (run) => run['fast-displays']?.[hz].bare },
    target: AS_THE_BARE_SCENE.target,
  })),
  {
    name: 'Dropped frames with a video, %',
    of: ({ video }) => video?.droppedPercent,
    ...AS_THE_BARE_SCENE,
  },
  {
    name: 'Dropped frames while loading',
    of: ({ loading }) => (loading?.frames ? loading.droppedFrames : undefined),
    control: { name: 'frames watched', of: ({ loading }) => loading?.frames },
    target: NONE,
  },
  {
    name: 'Frame rate under a skin with no v-sync, over beatoraja',
    ...ratio(
      ({ skin }) => skin?.frames.perSecond,
      'its',
      ({ skin }) => skin?.peerPerSecond,
    ),
    target: { text: '>= 2', isMet: (figure) => figure >= 2 },
  },
  {
    name: 'Script time under a skin, p99, % of a 120 Hz frame',
    of: ({ skin }) => skin && (100 * skin.script.p99Ms) / FRAME_AT_120_HZ_MS,
    control: { name: 'median, ms', of: ({ skin }) => skin?.script.medianMs },
    target: under(25),
  },
  { name: 'Draw calls a frame under a skin', of: ({ skin }) => skin?.frames.drawsPerFrame },
  { name: 'Uploads in a song under a skin', of: ({ skin }) => skin?.frames.uploads, target: NONE },
  {
    name: 'Press to sound under a skin, over our own look',
    ...ratio(
      ({ skin }) => skin?.latency.medianMs,
      'ms',
      ({ skin }) => skin?.ownLatency.medianMs,
    ),
    target: under(1.05),
  },
  {
    name: 'Dropped frames with a phone, SpiceAPI and strips, %',
    of: ({ accessories }) => accessories?.on.droppedPercent,
    control: { name: 'without', of: ({ accessories }) => accessories?.off.droppedPercent },
    target: { ...AS_THE_BARE_SCENE.target, text: '<= worst without + 0.5' },
  },
  {
    name: 'Press to sound with them, over without',
    ...ratio(
      ({ accessories }) => accessories?.on.medianMs,
      'ms',
      ({ accessories }) => accessories?.off.medianMs,
    ),
    target: under(1.05),
  },
  cpuOf('gpu', 'the GPU process'),
  cpuOf('renderer', 'the renderer'),
  cpuOf('main', 'the main process'),
];
