export interface Timed {
  readonly timeUs: number;
}

/** A stable merge of the list's ascending runs. `sort` is slower, with a call for each comparison. */
export function sortedByTime<Item extends Timed>(items: readonly Item[]): readonly Item[] {
  const timesUs = new Float64Array(items.length);
  let runEnds: number[] = [];
  let order = new Uint32Array(items.length);
  let spare = new Uint32Array(items.length);

  for (let index = 0; index < items.length; index++) {
    order[index] = index;
    timesUs[index] = items[index]!.timeUs;
    if (index > 0 && timesUs[index]! < timesUs[index - 1]!) runEnds.push(index);
  }
  if (runEnds.length === 0) return items;

  runEnds.push(items.length);
  while (runEnds.length > 1) {
    runEnds = mergePairs(timesUs, runEnds, order, spare);
    [order, spare] = [spare, order];
  }
  return items.map((_, index) => items[order[index]!]!);
}

/** Merges each run with its neighbour, and gives the ends of the runs that result. */
function mergePairs(
  keys: Float64Array,
  runEnds: readonly number[],
  from: Uint32Array,
  to: Uint32Array,
): number[] {
  const mergedEnds: number[] = [];

  for (let run = 0, start = 0; run < runEnds.length; run += 2) {
    const middle = runEnds[run]!;
    const end = runEnds[run + 1] ?? middle;

    for (let at = start, left = start, right = middle; at < end; at++) {
      const isLeft = right === end || (left < middle && keys[from[left]!]! <= keys[from[right]!]!);
      to[at] = from[isLeft ? left++ : right++]!;
    }
    mergedEnds.push(end);
    start = end;
  }
  return mergedEnds;
}
