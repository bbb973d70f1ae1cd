import type { Item } from './descriptor-items.ts';
import { pageOf, usageOn, type Usage } from './usage.ts';

/** A usage of this many bytes names its own page. */
const EXTENDED_LENGTH = 4;

interface UsageRange {
  readonly first: Usage;
  readonly count: number;
  readonly hasOwnPage: boolean;
}

/** The usages declared for the next main item of a report descriptor. */
export class UsageList {
  readonly #ranges: UsageRange[] = [];
  #firstBound: Item | undefined;

  add(item: Item, page: number, count = 1): void {
    const hasOwnPage = item.dataLength === EXTENDED_LENGTH;
    const first = hasOwnPage ? item.unsigned : usageOn(page, item.unsigned);
    this.#ranges.push({ first, count, hasOwnPage });
  }

  /** Takes a Usage Minimum or a Usage Maximum, which come in either order. */
  addBound(bound: Item, page: number): void {
    const other = this.#firstBound;
    this.#firstBound = other ? undefined : bound;
    if (!other) return;

    const span = usageOn(0, bound.unsigned) - usageOn(0, other.unsigned);
    this.add(span < 0 ? bound : other, page, Math.abs(span) + 1);
  }

  /** The first `limit` usages. `page` is the one in force at the main item. */
  take(limit: number, page: number): Usage[] {
    // Some descriptors switch pages between usages, and others name the page after its usages.
    const lastOnPage = this.#ranges.findLastIndex(({ first }) => pageOf(first) === page);

    const usages: Usage[] = [];
    this.#ranges.forEach(({ first, count, hasOwnPage }, index) => {
      const start = hasOwnPage || index <= lastOnPage ? first : usageOn(page, first);
      for (let step = 0; step < count && usages.length < limit; step++) usages.push(start + step);
    });
    return usages;
  }
}
