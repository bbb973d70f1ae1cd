import { median } from '../../app/statistics.ts';
import type { measureBareScene } from './bare-scene.ts';
import type { measureInputLoad } from './input-load.ts';
import type { measureCabinetLatency } from './latency.ts';
import type { ScanTimes } from './library-scan.ts';
import type { ProcessKind } from './process-tree.ts';
import type { measureLoading, measureSong } from './song.ts';
import type { measureWheel } from './wheel.ts';

type Latency = Awaited<ReturnType<typeof measureCabinetLatency>>;

/** A part that could not be measured is absent. */
export interface Run {
  song?: Awaited<ReturnType<typeof measureSong>>;
  loading?: Awaited<ReturnType<typeof measureLoading>>;
  bare?: Awaited<ReturnType<typeof measureBareScene>>;
  latency?: Latency;
  webAudio?: Latency;
  input?: Awaited<ReturnType<typeof measureInputLoad>>;
  scans?: { small: ScanTimes; large: ScanTimes };
  wheel?: Awaited<ReturnType<typeof measureWheel>>;
}

interface Measure {
  readonly name: string;
  readonly of: (run: Run) => number | undefined;
  /** For what takes too long to repeat. */
  readonly isOfFirstRun?: boolean;
  readonly control?: { readonly name: string; readonly of: Measure['of'] };
  readonly target?: { readonly text: string; isMet(figure: number, controls: number[]): boolean };
}

const NONE = { text: '0', isMet: (figure: number) => figure === 0 };

function atMost(limit: number) {
  return { text: `<= ${limit}`, isMet: (figure: number) => figure <= limit };
}

const AS_THE_BARE_SCENE = {
  control: { name: 'bare', of: ({ bare }: Run) => bare?.droppedPercent },
  target: {
    text: '<= worst bare + 0.5',
    isMet: (figure: number, controls: number[]) => figure <= Math.max(...controls) + 0.5,
  },
};

function scanRatio(
  name: string,
  limit: number,
  timesMs: (scans: NonNullable<Run['scans']>) => [number, number],
): Measure {
  return {
    name,
    of: ({ scans }) => scans && timesMs(scans)[0] / timesMs(scans)[1],
    control: { name: 'seconds', of: ({ scans }) => scans && timesMs(scans)[1] / 1000 },
    target: atMost(limit),
    isOfFirstRun: true,
  };
}

function cpuOf(kind: ProcessKind, name: string): Measure {
  return {
    name: `CPU of ${name}, % of a core`,
    of: ({ song }) => song?.cpuPercent[kind],
    control:
      kind === 'sound' ? undefined : { name: 'bare', of: ({ bare }) => bare?.cpuPercent[kind] },
  };
}

const MEASURES: Measure[] = [
  {
    name: 'Dropped frames, %',
    of: ({ song }) => song?.droppedPercent,
    ...AS_THE_BARE_SCENE,
  },
  {
    name: 'Dropped frames while loading',
    of: ({ loading }) => (loading?.frames ? loading.droppedFrames : undefined),
    control: { name: 'frames watched', of: ({ loading }) => loading?.frames },
    target: NONE,
  },
  {
    name: 'Gaps in the sound',
    of: ({ song }) => song?.sound.gaps,
    control: { name: 'ms stolen', of: ({ song }) => song?.stolenMs },
    target: NONE,
  },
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
  {
    name: 'Report to sound, median, ms',
    of: ({ latency }) => latency?.medianMs,
    control: { name: 'Web Audio', of: ({ webAudio }) => webAudio?.medianMs },
  },
  {
    name: 'Report to sound, p99, ms',
    of: ({ latency }) => latency?.p99Ms,
    control: { name: 'Web Audio', of: ({ webAudio }) => webAudio?.p99Ms },
  },
  {
    name: "Report to sound, share of Web Audio's",
    of: ({ latency, webAudio }) => latency && webAudio && latency.medianMs / webAudio.medianMs,
    target: atMost(0.5),
  },
  {
    name: 'Edges lost or out of order',
    of: ({ input }) => input?.faultyEdges,
    control: { name: 'sent', of: ({ input }) => input?.edges },
    target: NONE,
  },
  {
    name: 'Report to stamp, median, ms',
    of: ({ input }) => input?.cabinet.medianMs,
    control: { name: 'bare loop', of: ({ input }) => input?.bare.medianMs },
  },
  {
    name: 'Report to stamp, p99, ms',
    of: ({ input }) => input?.cabinet.p99Ms,
    control: { name: 'bare loop', of: ({ input }) => input?.bare.p99Ms },
  },
  {
    name: "Report to stamp, share of the bare loop's",
    of: ({ input }) => input && input.cabinet.medianMs / input.bare.medianMs,
    target: atMost(1.5),
  },
  {
    name: 'Memory, peak summed PSS, MB',
    of: ({ song }) => song?.peakPssMb,
    target: { text: '< 600', isMet: (figure) => figure < 600 },
  },
  cpuOf('gpu', 'the GPU process'),
  cpuOf('renderer', 'the renderer'),
  cpuOf('main', 'the main process'),
  cpuOf('sound', 'the sound process'),
  scanRatio('First scan, over reading and parsing', 1.5, ({ large }) => [
    large.firstScanMs,
    large.readMs,
  ]),
  scanRatio('First scan, over that of a tenth', 11, ({ small, large }) => [
    large.firstScanMs,
    small.firstScanMs,
  ]),
  scanRatio('Unchanged scan, over a bare walk', 2, ({ large }) => [
    large.unchangedScanMs,
    large.walkMs,
  ]),
  {
    name: 'Launch to the wheel, over that with three songs',
    of: ({ wheel }) => wheel && wheel.launchMs / wheel.small.launchMs,
    control: { name: 'ms', of: ({ wheel }) => wheel?.small.launchMs },
    target: atMost(1.2),
  },
  {
    name: 'Dropped frames spinning the wheel, %',
    of: ({ wheel }) => wheel?.spin.droppedPercent,
    ...AS_THE_BARE_SCENE,
  },
  {
    name: 'Frames of it with no song under the cursor',
    of: ({ wheel }) => wheel?.spin.emptyFrames,
    target: NONE,
  },
  {
    name: 'Slowest search, ms',
    of: ({ wheel }) => wheel && Math.max(...wheel.searchesMs),
    control: { name: 'median', of: ({ wheel }) => wheel && median(wheel.searchesMs) },
    target: atMost(100),
  },
  {
    name: 'Memory above that with three songs, MB',
    of: ({ wheel }) => wheel && wheel.pssMb - wheel.small.pssMb,
    control: { name: 'MB', of: ({ wheel }) => wheel?.small.pssMb },
    target: atMost(100),
  },
];

export const NOT_MEASURED = 'not measured';

/** One row for each measure. Its figure is the median of the runs. */
export function summarise(allRuns: readonly Run[]) {
  return MEASURES.map(({ name, of, control, target, isOfFirstRun }) => {
    const runs = isOfFirstRun ? allRuns.slice(0, 1) : allRuns;
    const values = runs.map((run) => of(run) ?? NaN);
    const controls = control ? runs.map((run) => control.of(run) ?? NaN) : [];
    const figure = values.some(Number.isNaN) ? NaN : median(values);

    const isMeasured = ![figure, ...controls].some(Number.isNaN);
    const outcome = target && (target.isMet(figure, controls) ? 'met' : 'missed');
    return {
      name,
      figure,
      comparedWith: control && { name: control.name, values: controls },
      target: target?.text,
      verdict: isMeasured ? outcome : NOT_MEASURED,
      values,
    };
  });
}

export function formatTable(rows: ReturnType<typeof summarise>) {
  const lines = [
    ['Measure', 'Median', 'Compared with', 'Target', 'Verdict', 'Each run'],
    ...rows.map(({ name, figure, comparedWith, target = '', verdict = '', values }) => [
      name,
      formatNumbers([figure]),
      comparedWith ? `${comparedWith.name}: ${formatNumbers(comparedWith.values)}` : '',
      target,
      verdict,
      formatNumbers(values),
    ]),
  ];

  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  const pad = (cell: string, column: number) => cell.padEnd(widths[column]);
  return lines.map((line) => line.map(pad).join('  ').trimEnd()).join('\n');
}

function formatNumbers(values: readonly number[]) {
  return values.map((value) => (Number.isNaN(value) ? '-' : Number(value.toFixed(2)))).join(', ');
}
