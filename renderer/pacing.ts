import type { CabinetState } from '../app/cabinet/state.ts';
import { droppedBetween, FrameMeter, refreshesPerFrame } from '../app/timing/frame-meter.ts';
import { FramePacer } from '../app/timing/frame-pacer.ts';
import { eraMinimumFrameUs, stepsOnPresentedFrames } from '../app/timing/timing-choice.ts';
import type { ToCabinetTime } from './cabinet-time.ts';
import type { Frame } from './scene.ts';

/** Times each frame, and says how long it has to last: by the era's rule, or by our own pacer. */
export class Pacing {
  readonly meter = new FrameMeter();
  minimumFrameUs = 0;
  /** The interval that frames should come at. Any longer one has dropped a frame. */
  expectedIntervalUs = 0;

  readonly #toCabinetTime: ToCabinetTime;
  #pacer = new FramePacer();
  #lastRefreshUs: number | null = null;

  constructor(toCabinetTime: ToCabinetTime) {
    this.#toCabinetTime = toCabinetTime;
  }

  /** What the last scene cost says nothing about the next. */
  startAfresh(): void {
    this.#pacer = new FramePacer();
  }

  frame(refreshUs: number, { settings, machine }: CabinetState): Frame {
    const nominalUs = 1e6 / machine.nominalHz;
    const intervalUs = refreshUs - (this.#lastRefreshUs ?? refreshUs - nominalUs);
    this.#lastRefreshUs = refreshUs;
    this.meter.add(intervalUs);

    if (stepsOnPresentedFrames(settings)) {
      this.minimumFrameUs = eraMinimumFrameUs(settings);
      this.expectedIntervalUs = refreshesPerFrame(this.minimumFrameUs, nominalUs) * nominalUs;
    } else {
      this.#pacer.frame(intervalUs, nominalUs);
      this.minimumFrameUs = this.#pacer.minimumFrameUs(nominalUs);
      this.expectedIntervalUs = nominalUs;
    }

    return {
      refreshUs,
      shownUs: this.#toCabinetTime(refreshUs + nominalUs),
      droppedBefore: droppedBetween(intervalUs, this.expectedIntervalUs),
    };
  }
}
