import type { FrameStats } from '../../app/cabinet/messages.ts';
import type { Frame } from '../gpu/scene.ts';

const REPORT_EVERY_FRAMES = 15;

/** Counts the frames of a song from its time 0, and watches how far they are from the sound. */
export class FrameTally {
  /** Positive while the notes are behind the music. */
  driftUs = 0;

  readonly #report: (stats: FrameStats) => void;
  readonly #stats = { frames: 0, droppedFrames: 0, maxDriftMs: 0 };

  constructor(report: (stats: FrameStats) => void) {
    this.#report = report;
  }

  onFrame({ droppedBefore }: Frame, songUs: number, chartUs: number): void {
    if (songUs < 0) return;
    const stats = this.#stats;

    if (stats.frames > 0) stats.droppedFrames += droppedBefore;
    this.#setDrift(songUs - chartUs);
    if (stats.frames++ % REPORT_EVERY_FRAMES === 0 || droppedBefore > 0) this.#report(stats);
  }

  /** The audio thread has learnt better where the sound is: the last frame was off by that much. */
  onClockMoved(laterUs: number): void {
    if (this.#stats.frames > 0) this.#setDrift(this.driftUs - laterUs);
  }

  #setDrift(driftUs: number): void {
    this.driftUs = driftUs;
    this.#stats.maxDriftMs = Math.max(this.#stats.maxDriftMs, Math.abs(Math.round(driftUs)) / 1000);
  }
}
