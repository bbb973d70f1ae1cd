import { expect, test } from 'vitest';
import { VideoSteering } from './video-steering.ts';

const FRAME_S = 1 / 60;

/** A minute of video whose seeks take time, and whose clock may be off. */
class SimulatedReel {
  duration = 60;
  paused = true;
  playbackRate = 1;
  seeks = 0;
  readonly #steering = new VideoSteering(this);
  readonly #seekS: number;
  readonly #speed: number;
  #timeS = 0;
  #seekLeftS = 0;

  constructor({ seekS = 0.05, speed = 1 } = {}) {
    this.#seekS = seekS;
    this.#speed = speed;
  }

  get seeking() {
    return this.#seekLeftS > 0;
  }

  get currentTime() {
    return this.#timeS;
  }

  set currentTime(timeS) {
    this.#timeS = timeS;
    this.#seekLeftS = this.#seekS;
    this.seeks++;
  }

  pause() {
    this.paused = true;
  }

  async play() {
    if (this.#timeS >= this.duration) this.currentTime = 0;
    this.paused = false;
  }

  /** Runs the chart over this stretch, and gives how far off the video is then. */
  run(fromS: number, toS: number) {
    for (let wantedS = fromS; wantedS < toS; wantedS += FRAME_S) {
      this.#steering.steer(wantedS < 0 ? null : wantedS);
      if (this.seeking) this.#seekLeftS -= FRAME_S;
      else if (!this.paused) this.#timeS += FRAME_S * this.playbackRate * this.#speed;
      this.#timeS = Math.min(this.#timeS, this.duration);
    }
    return Math.abs(this.#timeS - toS);
  }
}

test.each([0.97, 1, 1.03])('at %f of the right speed it keeps step with no seek', (speed) => {
  const reel = new SimulatedReel({ speed });
  expect(reel.run(-2, 50)).toBeLessThan(0.04);
  expect(reel.seeks).toBe(0);
});

test.each([0.05, 0.2, 1.5])('with seeks of %f s it follows jumps either way', (seekS) => {
  const reel = new SimulatedReel({ seekS });
  expect(reel.run(30, 36)).toBeLessThan(0.04);
  expect(reel.run(10, 16)).toBeLessThan(0.04);
  expect(reel.seeks).toBeLessThanOrEqual(3);
});

test('it holds its last frame, and rewinds while it is not wanted', () => {
  const reel = new SimulatedReel({ speed: 1.03 });
  reel.run(0, 70);
  expect(reel).toMatchObject({ paused: true, seeks: 0, currentTime: expect.closeTo(60, 0) });
  reel.run(-2, -1);
  expect(reel).toMatchObject({ paused: true, seeks: 1, currentTime: 0 });
});
