import { z } from 'zod';
import type { Random } from '../../random.ts';
import type { Chart, Mine, Note } from '../chart/chart.ts';
import {
  columnOf,
  isScratch,
  laneAt,
  MODES,
  sideOf,
  SIDES,
  type Lane,
  type Side,
} from '../chart/lanes.ts';
import { endOfNoteUs } from '../chart/long-note.ts';

export const ARRANGEMENTS = ['off', 'mirror', 'random', 'r-random', 's-random', 'by-hand'] as const;
export type Arrangement = (typeof ARRANGEMENTS)[number];

/** For each key from the left, the number of the chart's key that it plays. */
export const PLAIN_KEY_ORDER = '1234567';
export const keyOrderSchema = z
  .string()
  .refine(
    (order) => Array.from(order).sort().join('') === PLAIN_KEY_ORDER,
    'it must have each of 1 to 7 once',
  );

export interface ArrangedChart extends Chart {
  /** For each side. Null where the keys are as written, or scattered. */
  readonly keyOrders: readonly (string | null)[];
}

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
  handOrder = PLAIN_KEY_ORDER,
): ArrangedChart {
  const { sides, keysPerSide } = MODES[chart.info.mode];
  const keyOrders: (string | null)[] = [null, null];

  const moved = SIDES.slice(0, sides).reduce((sofar, side) => {
    const arrangement = arrangements[side];
    if (arrangement === 'off') return sofar;

    const keys = Array.from({ length: keysPerSide }, (_, column) => laneAt(side, column));
    if (arrangement === 's-random') return scattered(sofar, side, keys, random);

    const placeOf = (lane: Lane): number => handOrder.indexOf(String(columnOf(lane) + 1));
    const byHand = keys.toSorted((a, b) => placeOf(a) - placeOf(b));
    const order =
      arrangement === 'by-hand'
        ? keys.map((lane) => laneAt(side, byHand.indexOf(lane)))
        : reordered(keys, arrangement, random);
    keyOrders[side] = keys.map((lane) => order.indexOf(lane) + 1).join('');
    return withLanesMoved(sofar, (lane) => order[keys.indexOf(lane)] ?? lane);
  }, chart);
  return { ...moved, keyOrders };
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
