import type { Chart, Mine, Note } from '../chart/chart.ts';
import {
  columnOf,
  isScratch,
  laneAt,
  MODES,
  SIDES,
  sideOf,
  type Lane,
  type Side,
} from '../chart/lanes.ts';
import type { Random } from '../../random.ts';
import { endOfNoteUs } from '../chart/long-note.ts';

export const ARRANGEMENTS = ['off', 'mirror', 'random', 'r-random', 's-random'] as const;
export type Arrangement = (typeof ARRANGEMENTS)[number];

/** S-RANDOM avoids repeats of one key that are quicker than any finger. */
const SHORTEST_REPEAT_US = 40_000;

/** Swaps the sides of a double, turntables included. */
export function flipped(chart: Chart): Chart {
  if (MODES[chart.info.mode].sides === 1) return chart;
  return withLanesMoved(chart, (lane) => laneAt(sideOf(lane) === 0 ? 1 : 0, columnOf(lane)));
}

/** Moves the notes of each side's keys about. The turntables stay as they are. */
export function arranged(
  chart: Chart,
  arrangements: readonly [Arrangement, Arrangement],
  random: Random,
): Chart {
  const { sides, keysPerSide } = MODES[chart.info.mode];
  return SIDES.slice(0, sides).reduce((sofar, side) => {
    const arrangement = arrangements[side];
    if (arrangement === 'off') return sofar;

    const keys = Array.from({ length: keysPerSide }, (_, column) => laneAt(side, column));
    if (arrangement === 's-random') return scattered(sofar, side, keys, random);

    const order = reordered(keys, arrangement, random);
    return withLanesMoved(sofar, (lane) => order[keys.indexOf(lane)] ?? lane);
  }, chart);
}

function reordered(keys: Lane[], how: 'mirror' | 'random' | 'r-random', random: Random): Lane[] {
  switch (how) {
    case 'mirror':
      return keys.toReversed();
    case 'random': {
      const left = [...keys];
      return keys.flatMap(() => left.splice(Math.floor(random() * left.length), 1));
    }
    case 'r-random': {
      const turn = 1 + Math.floor(random() * (keys.length - 1));
      const turned = [...keys.slice(turn), ...keys.slice(0, turn)];
      return random() < 0.5 ? turned : turned.reverse();
    }
  }
}

function withLanesMoved(chart: Chart, laneFor: (lane: Lane) => Lane): Chart {
  const moved = <Item extends Placed>(items: readonly Item[]): Item[] =>
    items.map((item) => ({ ...item, lane: laneFor(item.lane) })).sort(byTimeThenLane);

  return {
    ...chart,
    notes: moved(chart.notes),
    mines: moved(chart.mines),
    invisibleNotes: moved(chart.invisibleNotes),
  };
}

/** Draws a key for each note and mine, from those that are free at its time. */
function scattered(chart: Chart, side: Side, keys: readonly Lane[], random: Random): Chart {
  const busyUntilUs = new Map(keys.map((lane) => [lane, -Infinity]));
  const freeBefore = (timeUs: number): Lane[] =>
    keys.filter((lane) => (busyUntilUs.get(lane) ?? 0) < timeUs);
  const notes: Note[] = [];
  const mines: Mine[] = [];

  // The sort is stable, so at any one time the notes choose before the mines.
  for (const item of [...chart.notes, ...chart.mines].sort((a, b) => a.timeUs - b.timeUs)) {
    const isNote = 'tail' in item;
    let lane: Lane | undefined = item.lane;

    if (sideOf(lane) === side && !isScratch(lane)) {
      const rested = freeBefore(item.timeUs - SHORTEST_REPEAT_US);
      const choices = rested.length > 0 ? rested : freeBefore(item.timeUs);
      lane = choices[Math.floor(random() * choices.length)];
      if (lane === undefined && !isNote) continue;
      lane ??= item.lane;
      busyUntilUs.set(lane, isNote ? endOfNoteUs(item) : item.timeUs);
    }
    if (isNote) notes.push({ ...item, lane });
    else mines.push({ ...item, lane });
  }
  return { ...chart, notes: notes.sort(byTimeThenLane), mines: mines.sort(byTimeThenLane) };
}

type Placed = Pick<Note, 'timeUs' | 'lane'>;

function byTimeThenLane(a: Placed, b: Placed): number {
  return a.timeUs - b.timeUs || a.lane - b.lane;
}
