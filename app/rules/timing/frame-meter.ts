/** Ten seconds at 60 Hz. */
export const WINDOW_FRAMES = 600;

/** On a display with v-sync, how many refreshes a frame takes when it may not end before a time. */
export function refreshesPerFrame(minimumFrameUs: number, refreshUs: number): number {
  return Math.max(1, Math.ceil(minimumFrameUs / refreshUs));
}

/** How many frames fit between two that were presented this far apart. */
export function droppedBetween(intervalUs: number, expectedUs: number): number {
  return Math.max(0, Math.round(intervalUs / expectedUs) - 1);
}

/** The times of the latest presented frames, and the refresh rate that they show. */
export class FrameMeter {
  /** Oldest first. */
  readonly intervalsUs: number[] = [];

  add(intervalUs: number): void {
    if (this.intervalsUs.push(intervalUs) > WINDOW_FRAMES) this.intervalsUs.shift();
  }

  /** Counts refreshes rather than frames, so that a dropped frame does not bend it. */
  refreshHz(roughRefreshUs: number): number | null {
    let totalUs = 0;
    let refreshes = 0;
    for (const intervalUs of this.intervalsUs) {
      totalUs += intervalUs;
      refreshes += 1 + droppedBetween(intervalUs, roughRefreshUs);
    }
    return totalUs > 0 ? (refreshes * 1e6) / totalUs : null;
  }
}
