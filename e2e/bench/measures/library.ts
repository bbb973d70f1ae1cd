import { median } from '../../../app/statistics.ts';
import type { Run } from '../parts.ts';
import { AS_THE_BARE_SCENE, atMost, NONE, overBeatoraja, type Measure } from './measure.ts';

function scanRatio(
  name: string,
  limit: number,
  timesMs: (scans: NonNullable<Run['scan']>) => [number, number],
): Measure {
  return {
    name,
    of: ({ scan }) => scan && timesMs(scan)[0] / timesMs(scan)[1],
    control: { name: 'seconds', of: ({ scan }) => scan && timesMs(scan)[1] / 1000 },
    target: atMost(limit),
    across: 'first',
  };
}

export const LIBRARY_MEASURES: Measure[] = [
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
    ...overBeatoraja(
      'First scan of a tenth',
      (run) => run['peer-scan']?.oursMs,
      (run) => run['peer-scan']?.peerMs,
    ),
    target: atMost(0.2),
    across: 'first',
  },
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
    target: {
      text: '<= worst bare + 1',
      isMet: (figure, controls) => figure <= Math.max(...controls) + 1,
    },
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
    target: atMost(50),
  },
  {
    name: 'Memory above that with three songs, MB',
    of: ({ wheel }) => wheel && wheel.pssMb - wheel.small.pssMb,
    control: { name: 'MB', of: ({ wheel }) => wheel?.small.pssMb },
    target: atMost(100),
  },
];
