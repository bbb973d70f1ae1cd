import { emulatedStep } from './play-order.ts';
import { timeOfStepUs, type PlayTiming } from '../timing/play-timing.ts';

/** Tells each drawn frame where the engine is. This is where an era drifts, and modern cannot. */
export class PlayClock {
  /** The step of the latest frame, when the engine steps on presented frames; else null. */
  presentedStep: number | null = null;

  readonly #timing: PlayTiming;
  readonly #emulatedHz: number | null;

  constructor(timing: PlayTiming, emulatedHz: number | null) {
    this.#timing = timing;
    this.#emulatedHz = emulatedHz;
  }

  /** Call once for each presented frame, with the song time at which it is shown. */
  frame(songUs: number): number {
    const timing = this.#timing;
    if (timing.kind === 'modern') return songUs;

    if (this.#emulatedHz !== null) {
      return timeOfStepUs(timing, emulatedStep(this.#emulatedHz, songUs));
    }

    // Picture and music are lined up until the song starts. From then on, frames are only counted.
    const step = this.presentedStep;
    this.presentedStep =
      step !== null && step >= 0 ? step + 1 : Math.round(songUs / timing.frameUs);
    return timeOfStepUs(timing, this.presentedStep);
  }
}
