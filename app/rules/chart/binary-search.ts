/** The index of the last item whose key is at most `value`, or else 0. */
export function lastIndexUpTo<Item>(
  sorted: readonly Item[],
  keyOf: (item: Item) => number,
  value: number,
): number {
  let low = 0;
  let high = sorted.length - 1;

  while (low < high) {
    const middle = (low + high + 1) >>> 1;
    if (keyOf(sorted[middle] as Item) <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The item at `lastIndexUpTo`, in a list that is never empty. */
export function lastUpTo<Item>(
  sorted: readonly Item[],
  keyOf: (item: Item) => number,
  value: number,
): Item {
  return sorted[lastIndexUpTo(sorted, keyOf, value)] as Item;
}
