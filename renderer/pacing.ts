import type { CabinetState } from '../app/cabinet/state.ts';
import { droppedBetween, FrameMeter, refreshesPerFrame } from '../app/timing/frame-meter.ts';
import { FramePacer } from '../app/timing/frame-pacer.ts';
import {
  eraMinimumFrameUs,
  modernMinimumFrameUs,
  stepsOnPresentedFrames,
} from '../app/timing/timing-choice.ts';
import type { ToCabinetTime } from './cabinet-time.ts';
import type { Frame } from './scene.ts';

/** A scene's first frames pay for its textures and shaders, and say nothing about the rest. */
const SETTLE_US = 1_000_000;

/** Times each frame, and says how long it has to last: by the era's rule, or by our own pacer. */
export class Pacing {
  readonly meter = new FrameMeter();
  minimumFrameUs = 0;
  swapInterval = 1;
  /** The interval that frames should come at. Any longer one has dropped a frame. */
  expectedIntervalUs = 0;

  readonly #toCabinetTime: ToCabinetTime;
  #pacer: FramePacer | null = null;
  #settledAtUs = 0;
  #lastRefreshUs: number | null = null;

  constructor(toCabinetTime: ToCabinetTime) {
    this.#toCabinetTime = toCabinetTime;
  }

  /** What the last scene cost says nothing about the next, and a menu has no motion to steady. */
  startScene(isDrawn: boolean): void {
    this.#pacer = isDrawn ? new FramePacer() : null;
    this.#settledAtUs = (this.#lastRefreshUs ?? 0) + SETTLE_US;
  }

  frame(refreshUs: number, { settings, machine }: CabinetState): Frame {
    const nominalUs = 1e6 / machine.nominalHz;
    const intervalUs = refreshUs - (this.#lastRefreshUs ?? refreshUs - nominalUs);
    this.#lastRefreshUs = refreshUs;
    this.meter.add(intervalUs);

    if (stepsOnPresentedFrames(settings)) {
      this.minimumFrameUs = eraMinimumFrameUs(settings);
      this.swapInterval = 1;
      this.expectedIntervalUs = refreshesPerFrame(this.minimumFrameUs, nominalUs) * nominalUs;
    } else {
      if (refreshUs > this.#settledAtUs) this.#pacer?.frame(intervalUs, nominalUs);
      this.minimumFrameUs = modernMinimumFrameUs(nominalUs);
      this.swapInterval = this.#pacer?.divisor ?? 1;
      this.expectedIntervalUs = nominalUs;
    }

    return {
      refreshUs,
      shownUs: this.#toCabinetTime(refreshUs + nominalUs),
      droppedBefore: droppedBetween(intervalUs, this.expectedIntervalUs),
    };
  }
}
