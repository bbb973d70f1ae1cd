import fc from 'fast-check';
import { MODERN_TIMING, stepAtOrAfter, timeOfStepUs } from '../timing/play-timing.ts';
import type { LogEntry } from './input-log.ts';
import { chartOf, eraAt } from './play.fixture.ts';
import { GAUGE_KINDS, RULE_SET_NAMES } from '../rule-sets/play-rules.ts';

/** A key and a turntable of each side: few lanes, so that notes and presses crowd each other. */
const LANES = [0, 7, 8, 15];
const EMPTY_CHART = chartOf('#00011:01\n#00021:01');

/** Every random chart is over well before this. */
export const RANDOM_PLAY_END_US = 12_000_000;

export const TIMINGS = [
  MODERN_TIMING,
  { ...eraAt(59.8260978565), conversion: 'frames' },
  { ...eraAt(59.95), conversion: 'patched-frames' },
  { ...eraAt(60.05), correction: 0.9975 },
  eraAt(119.982),
] as const;

/** Often shorter than a frame. */
const gapUs = fc.oneof(fc.integer({ min: 1, max: 20_000 }), fc.integer({ min: 1, max: 500_000 }));

const laneObjects = fc.array(
  fc.record({
    kind: fc.constantFrom('tap', 'tap', 'ln', 'cn', 'hcn', 'mine', 'invisible'),
    gapUs,
    lengthUs: gapUs,
  }),
  { maxLength: 10, size: 'max' },
);

function chartFrom({ lanes, rank }) {
  const lists = { notes: [], mines: [], invisibleNotes: [] };

  lanes.forEach((objects, index) => {
    let timeUs = 0;
    for (const { kind, gapUs, lengthUs } of objects) {
      timeUs += gapUs;
      const object = { lane: LANES[index], timeUs, position: 0, sounds: [0] };

      if (kind === 'mine') lists.mines.push({ ...object, damagePercent: 3 });
      else if (kind === 'invisible') lists.invisibleNotes.push(object);
      else if (kind === 'tap') lists.notes.push({ ...object, tail: null });
      else {
        timeUs += lengthUs;
        lists.notes.push({ ...object, tail: { timeUs, position: 0, sounds: [], type: kind } });
      }
    }
  });

  for (const list of Object.values(lists)) list.sort((a, b) => a.timeUs - b.timeUs);
  return { ...EMPTY_CHART, ...lists, rank: { kind: 'rank', rank } };
}

const charts = fc
  .record({ lanes: fc.tuple(...LANES.map(() => laneObjects)), rank: fc.nat(4) })
  .map(chartFrom);

const entries = fc.array(
  fc.record({
    timeUs: fc.noBias(fc.integer({ min: -300_000, max: 2_500_000 })),
    lane: fc.constantFrom(...LANES),
    value: fc.constantFrom(-1, 0, 0, 1),
  }),
  { maxLength: 150, size: 'max' },
);

/** A chart with every kind of note, the conditions of a play, and a log of mashed keys. */
export const randomPlays = fc
  .record({
    chart: charts,
    rules: fc.constantFrom(...RULE_SET_NAMES),
    gauge: fc.constantFrom(...GAUGE_KINDS),
    timing: fc.constantFrom(...TIMINGS),
    entries,
  })
  .map(({ chart, entries, ...conditions }) => {
    const { timing } = conditions;
    const read = (timeUs) =>
      timing.kind === 'era' ? timeOfStepUs(timing, stepAtOrAfter(timing, timeUs)) || 0 : timeUs;
    const log: LogEntry[] = entries
      .map((entry) => ({ ...entry, timeUs: read(entry.timeUs) }))
      .sort((a, b) => a.timeUs - b.timeUs);
    return { chart, conditions, log };
  });
