import { droppedBetween, FrameMeter, refreshesPerFrame } from './frame-meter.ts';
import { FramePacer } from './frame-pacer.ts';
import { isSameRate, RefreshMeter } from './refresh-meter.ts';
import {
  eraMinimumFrameUs,
  modernMinimumFrameUs,
  stepsOnPresentedFrames,
  type TimingSettings,
} from './timing-choice.ts';

/** A scene's first frames pay for its textures and shaders, and say nothing about the rest. */
const SETTLE_US = 1_000_000;

/** What the system says of the display. */
export interface DisplayClaim {
  readonly nominalHz: number;
  readonly hasVsync: boolean;
}

/** For a system that names no rate. */
export const USUAL_DISPLAY: DisplayClaim = { nominalHz: 60, hasVsync: true };

/**
 * Times each frame, and says how long it has to last: by the era's rule, or by our own pacer.
 *
 * Where v-sync holds, that time is counted in refreshes. A sleep could end after the refresh that it
 * was meant for: on Windows on battery, timers are 8 ms apart.
 */
export class Pacing {
  readonly meter = new FrameMeter();
  /** How long to sleep, from the start of the frame. */
  sleepUs = 0;
  /** The interval that frames should come at. Any longer one has dropped a frame. */
  expectedIntervalUs = 0;

  #claim: DisplayClaim;
  #display: RefreshMeter;
  #pacer: FramePacer | null = null;
  #settledAtUs = 0;
  #refreshesPerFrame = 1;
  #lastRefreshUs: number | null = null;
  #lastFrameUs: number | null = null;

  constructor(claim: DisplayClaim) {
    this.#claim = claim;
    this.#display = new RefreshMeter(1e6 / claim.nominalHz);
  }

  get refreshUs(): number {
    return this.#display.refreshUs;
  }

  /** What the last scene cost says nothing about the next, and a menu has no motion to steady. */
  startScene(isDrawn: boolean): void {
    this.#pacer = isDrawn ? new FramePacer() : null;
    this.#settledAtUs = (this.#lastFrameUs ?? 0) + SETTLE_US;
  }

  /** Takes every refresh, and says whether the next frame is due on it. */
  onRefresh(timeUs: number): boolean {
    if (this.#lastRefreshUs !== null && this.#claim.hasVsync)
      this.#measure(timeUs - this.#lastRefreshUs);
    this.#lastRefreshUs = timeUs;

    const refreshes = (timeUs - (this.#lastFrameUs ?? -Infinity)) / this.refreshUs;
    return this.#refreshesPerFrame === 1 || Math.round(refreshes) >= this.#refreshesPerFrame;
  }

  /** Starts a frame, and gives how many were dropped before it. */
  frame(timeUs: number, settings: TimingSettings, claim: DisplayClaim): number {
    const { nominalHz, hasVsync } = claim;
    const isNew = nominalHz !== this.#claim.nominalHz || hasVsync !== this.#claim.hasVsync;
    if (isNew) this.#display = new RefreshMeter(1e6 / nominalHz);
    this.#claim = claim;

    const { refreshUs } = this;
    const intervalUs = timeUs - (this.#lastFrameUs ?? timeUs - refreshUs);
    this.#lastFrameUs = timeUs;
    this.meter.add(intervalUs);

    const isEra = stepsOnPresentedFrames(settings);
    const minimumUs = isEra ? eraMinimumFrameUs(settings) : modernMinimumFrameUs(refreshUs);
    if (!isEra && timeUs > this.#settledAtUs) this.#pacer?.frame(intervalUs, refreshUs);

    const leastRefreshes = refreshesPerFrame(minimumUs, refreshUs);
    const refreshes = isEra ? leastRefreshes : (this.#pacer?.divisor ?? 1);
    this.#refreshesPerFrame = hasVsync ? refreshes : 1;
    this.sleepUs = hasVsync ? 0 : minimumUs;
    this.expectedIntervalUs = leastRefreshes * refreshUs;
    return droppedBetween(intervalUs, this.expectedIntervalUs);
  }

  #measure(intervalUs: number): void {
    const beforeUs = this.refreshUs;
    this.#display.add(intervalUs, this.#pacer !== null);
    // Frames that were late for the wrong rate say nothing of the machine.
    if (this.#pacer && !isSameRate(this.refreshUs, beforeUs)) this.#pacer = new FramePacer();
  }
}
