export interface Timed {
  readonly timeUs: number;
}

/** A stable merge of the list's ascending runs. `sort` is slower, with a call for each comparison. */
export function sortedByTime<Item extends Timed>(items: readonly Item[]): readonly Item[] {
  const timesUs = new Float64Array(items.length);
  const runStarts = [0];
  for (let index = 0; index < items.length; index++) {
    timesUs[index] = items[index]!.timeUs;
    if (index > 0 && timesUs[index]! < timesUs[index - 1]!) runStarts.push(index);
  }
  if (runStarts.length === 1) return items;

  const order = new Uint32Array(items.length);
  for (let index = 0; index < items.length; index++) order[index] = index;
  const spare = new Uint32Array(items.length);

  for (let width = 1; width < runStarts.length; width *= 2) {
    for (let run = 0; run + width < runStarts.length; run += 2 * width) {
      const end = runStarts[run + 2 * width] ?? items.length;
      merge(timesUs, order, spare, runStarts[run]!, runStarts[run + width]!, end);
    }
  }
  return items.map((_, index) => items[order[index]!]!);
}

/** Only the part where the two runs overlap moves, which as a rule is one measure. */
function merge(
  keys: Float64Array,
  order: Uint32Array,
  spare: Uint32Array,
  start: number,
  middle: number,
  end: number,
): void {
  const firstRightKey = keys[order[middle]!]!;
  let left = middle;
  while (left > start && keys[order[left - 1]!]! > firstRightKey) {
    left--;
    spare[left] = order[left]!;
  }

  for (let at = left, right = middle; left < middle; at++) {
    const isRight = right < end && keys[order[right]!]! < keys[spare[left]!]!;
    order[at] = isRight ? order[right++]! : spare[left++]!;
  }
}
