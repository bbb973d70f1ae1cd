import { TICKS_PER_BAR } from '../score/notation.ts';

/** One object of a BMS chart. */
export interface BmsObject {
  readonly tick: number;
  readonly channel: string;
  /** The number of a `#WAV`, `#BMP`, `#BPM` or `#STOP` definition. */
  readonly id: number;
}

const ID_BASE = 36;

export function formatId(id: number): string {
  if (id >= ID_BASE ** 2) throw new Error(`BMS has no id for definition number ${id}.`);
  return id.toString(ID_BASE).toUpperCase().padStart(2, '0');
}

/** Writes `#mmmcc:` lines. Objects that share a channel and a tick get a line each. */
export function channelLines(objects: readonly BmsObject[]): string[] {
  const rowsByPrefix = new Map<string, Map<number, number>[]>();

  for (const { tick, channel, id } of objects) {
    const prefix = `#${String(Math.floor(tick / TICKS_PER_BAR)).padStart(3, '0')}${channel}`;
    const rows = rowsByPrefix.get(prefix) ?? [];
    rowsByPrefix.set(prefix, rows);

    const offset = tick % TICKS_PER_BAR;
    const row = rows.find((candidate) => !candidate.has(offset));
    if (row === undefined) rows.push(new Map([[offset, id]]));
    else row.set(offset, id);
  }

  return [...rowsByPrefix.keys()]
    .sort()
    .flatMap((prefix) => rowsByPrefix.get(prefix)!.map((row) => `${prefix}:${formatRow(row)}`));
}

/** Uses the coarsest grid that holds every object. */
function formatRow(idsByOffset: ReadonlyMap<number, number>): string {
  const gridTicks = [...idsByOffset.keys()].reduce(greatestCommonDivisor, TICKS_PER_BAR);
  return Array.from({ length: TICKS_PER_BAR / gridTicks }, (_, slot) =>
    formatId(idsByOffset.get(slot * gridTicks) ?? 0),
  ).join('');
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
