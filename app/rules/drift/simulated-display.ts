import { refreshesPerFrame } from '../timing/frame-meter.ts';
import { MonitorCheck, monitorCheckPlan, type MonitorReading } from '../timing/monitor-check.ts';
import { emulatedHzOf, eraMinimumFrameUs, type TimingSettings } from '../timing/timing-choice.ts';

/** A display of any rate with perfect v-sync, driven by a machine that takes no time to draw. */
export class SimulatedDisplay {
  readonly #refreshUs: number;
  readonly #refreshesPerFrame: number;
  #refreshes = 0;

  /** With an emulated display in the settings, that is the one whose frames the era sees. */
  constructor(settings: TimingSettings, displayHz: number) {
    const emulatedHz = emulatedHzOf(settings);
    this.#refreshUs = 1e6 / (emulatedHz ?? displayHz);
    this.#refreshesPerFrame =
      emulatedHz === null ? refreshesPerFrame(eraMinimumFrameUs(settings), this.#refreshUs) : 1;
  }

  get frameHz(): number {
    return 1e6 / (this.#refreshUs * this.#refreshesPerFrame);
  }

  /** Shows a frame, and returns when it appeared. */
  present(): number {
    this.#refreshes += this.#refreshesPerFrame;
    return Math.round(this.#refreshes * this.#refreshUs);
  }

  /** Runs the monitor check that the settings call for, if any. */
  check(settings: TimingSettings): MonitorReading | null {
    const plan = monitorCheckPlan(settings);
    if (!plan) return null;

    const check = new MonitorCheck(plan);
    while (!check.reading) check.frame(this.present());
    return check.reading;
  }
}
