/** Refreshes are judged in batches of this many. */
const BATCH = 30;
/** The few shortest intervals of a batch may be an early stamp after a late one. */
const ODD_INTERVALS = 3;
/** More, and frames of four refreshes would be mixed with those of five. */
const JITTER_SHARE = 0.2;

/** No display is quicker than about 550 Hz, or slower than 20. */
const SHORTEST_REFRESH_US = 1800;
const LONGEST_REFRESH_US = 50_000;
const SAME_RATE_SHARE = 0.03;

export function isSameRate(firstUs: number, secondUs: number): boolean {
  return Math.abs(firstUs / secondUs - 1) < SAME_RATE_SHARE;
}

/**
 * Finds the rate at which frames are really presented. With monitors of two rates, it may not be
 * the rate that the system claims for the one that the window is on.
 */
export class RefreshMeter {
  refreshUs: number;

  #intervalsUs: number[] = [];

  constructor(claimedRefreshUs: number) {
    this.refreshUs = claimedRefreshUs;
  }

  /** While `isDrawing`, a whole number of the known refreshes is a slow machine, not a new rate. */
  add(intervalUs: number, isDrawing: boolean): void {
    if (this.#intervalsUs.push(intervalUs) < BATCH) return;
    const measuredUs = shortestUsualUs(this.#intervalsUs);
    this.#intervalsUs = [];
    if (measuredUs < SHORTEST_REFRESH_US || measuredUs > LONGEST_REFRESH_US) return;

    const multiple = Math.round(measuredUs / this.refreshUs);
    const isMultiple = isSameRate(measuredUs, multiple * this.refreshUs);
    if (!(isDrawing && isMultiple)) this.refreshUs = measuredUs;
  }
}

/** The mean of the intervals that took the fewest refreshes. */
function shortestUsualUs(intervalsUs: readonly number[]): number {
  const shortUs = intervalsUs.toSorted((a, b) => a - b)[ODD_INTERVALS] ?? 0;
  const singlesUs = intervalsUs.filter(
    (each) => Math.abs(each - shortUs) <= JITTER_SHARE * shortUs,
  );
  return singlesUs.reduce((sum, each) => sum + each, 0) / singlesUs.length;
}
