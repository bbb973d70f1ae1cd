import type { Clock } from '../../app/rules/timing/clock.ts';
import type { AudioHealth } from './audio-health.ts';
import type { AudioOutput } from './stream/audio-output.ts';

/** An output may notice one underrun several times, in different ways. */
const SAME_UNDERRUN_US = 250_000;
/** No buffer that is worth playing with lasts this long beyond its margin. */
const FREEZE_US = 30_000;

/** Counts a stream's underruns, and how near it comes to one. */
export class BufferWatch {
  readonly #health: AudioHealth;
  readonly #clock: Clock;
  /** Until then, late writes and underruns belong to a mishap that has been dealt with. */
  #excusedUntilUs = -Infinity;

  constructor(health: AudioHealth, clock: Clock) {
    this.#health = health;
    this.#clock = clock;
  }

  afterWrite({ timeline, marginUs }: AudioOutput, ranDry: boolean): void {
    if (this.#clock() < this.#excusedUntilUs) return;

    const isFreeze = timeline.lateUs > marginUs + FREEZE_US;
    if (!ranDry && !isFreeze) return this.#health.noteShare(timeline.lateUs / marginUs);
    this.#health.countUnderrun(isFreeze);
    this.excuse();
  }

  /** For a pause of our own making, which nobody hears. */
  excuse(): void {
    this.#excusedUntilUs = this.#clock() + SAME_UNDERRUN_US;
  }
}
