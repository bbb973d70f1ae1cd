import { clamp } from '../../app/clamp.ts';

/** What steering needs of a video element. */
export type Reel = Pick<
  HTMLVideoElement,
  'currentTime' | 'duration' | 'paused' | 'playbackRate' | 'seeking' | 'pause' | 'play'
>;

/** Within this a video is left alone. */
const IN_STEP_S = 0.02;
/** Up to this a change of speed brings it back, which no one sees. */
const NEAR_S = 0.25;
const SPEED_CHANGE = 0.1;
const LONGEST_LEAD_S = 3;
/** An element that is told to play at its very end starts again. */
const END_MARGIN_S = 0.05;

/** Keeps a video where the chart wants it. */
export class VideoSteering {
  /** How fast the wanted time passes. */
  speed = 1;

  readonly #reel: Reel;
  /** A seek aims ahead by as long as the last one took, or a slow machine would seek for ever. */
  #leadS = 0;
  #soughtAtS: number | null = null;

  constructor(reel: Reel) {
    this.#reel = reel;
  }

  /** Call it each frame. Null rewinds the video, to wait for its cue. */
  steer(wantedS: number | null): void {
    const reel = this.#reel;
    if (wantedS === null) this.#soughtAtS = null;
    if (reel.seeking) return;
    if (wantedS === null) return this.#hold(0, 0);

    if (this.#soughtAtS !== null) this.#leadS = clamp(wantedS - this.#soughtAtS, 0, LONGEST_LEAD_S);
    this.#soughtAtS = null;

    const endS = Math.max(0, reel.duration - END_MARGIN_S);
    if (wantedS >= endS) return this.#hold(endS, NEAR_S);

    const aheadS = reel.currentTime - wantedS;
    if (aheadS < -NEAR_S || aheadS > 2 * NEAR_S + this.#leadS) {
      reel.pause();
      reel.currentTime = Math.min(wantedS + this.#leadS, endS);
      this.#soughtAtS = wantedS;
    } else if (aheadS > (reel.paused ? IN_STEP_S : NEAR_S) || reel.currentTime >= endS) {
      reel.pause();
    } else {
      this.#run(aheadS);
    }
  }

  #run(aheadS: number): void {
    const reel = this.#reel;
    const isClosing = (reel.playbackRate - this.speed) * aheadS < 0;
    const rate =
      this.speed * (Math.abs(aheadS) > IN_STEP_S ? 1 - Math.sign(aheadS) * SPEED_CHANGE : 1);
    if (!isClosing && rate !== reel.playbackRate) reel.playbackRate = rate;
    // It rejects if a pause comes first.
    if (reel.paused) reel.play().catch(() => undefined);
  }

  #hold(atS: number, toleranceS: number): void {
    const reel = this.#reel;
    if (!reel.paused) reel.pause();
    if (Math.abs(reel.currentTime - atS) > toleranceS + IN_STEP_S) reel.currentTime = atS;
  }
}
