import { CHANNELS, SAMPLE_RATE } from './frames.ts';

/** -0.18 dBFS. */
export const CEILING = 0.98;

/** The look-ahead, 0.67 ms, over which the gain glides down before a peak. A power of two. */
export const LIMITER_DELAY_FRAMES = 32;

/** Half a cycle at 40 Hz, so that the gain does not ride a bass note's waveform. */
const HOLD_FRAMES = SAMPLE_RATE / 80;
const RELEASE_SECONDS = 0.08;
const RELEASE_PER_FRAME = 1 / (RELEASE_SECONDS * SAMPLE_RATE);

/** Keeps every sample within the ceiling, and passes a quieter mix through untouched. */
export class Limiter {
  readonly #delayed = new Float32Array(LIMITER_DELAY_FRAMES * CHANNELS);
  readonly #recentGains = new Float64Array(LIMITER_DELAY_FRAMES).fill(1);
  #recentGainSum = LIMITER_DELAY_FRAMES;
  #slot = 0;
  #envelope = 1;
  #holdFrames = 0;

  process(block: Float32Array): void {
    const delayed = this.#delayed;

    for (let at = 0; at < block.length; at += CHANNELS) {
      const slot = this.#slot;
      this.#slot = (slot + 1) % LIMITER_DELAY_FRAMES;

      this.#follow(highestGain(block[at]!, block[at + 1]!));
      this.#recentGainSum += this.#envelope - this.#recentGains[slot]!;
      this.#recentGains[slot] = this.#envelope;

      const left = delayed[slot * CHANNELS]!;
      const right = delayed[slot * CHANNELS + 1]!;
      delayed[slot * CHANNELS] = block[at]!;
      delayed[slot * CHANNELS + 1] = block[at + 1]!;

      // The release may have crept a hair above what the outgoing frame can take.
      const gain = Math.min(this.#recentGainSum / LIMITER_DELAY_FRAMES, highestGain(left, right));
      block[at] = left * gain;
      block[at + 1] = right * gain;
    }
  }

  #follow(gain: number): void {
    if (gain < this.#envelope) {
      this.#envelope = gain;
      this.#holdFrames = HOLD_FRAMES;
    } else if (this.#holdFrames > 0) {
      this.#holdFrames--;
    } else {
      this.#envelope += (gain - this.#envelope) * RELEASE_PER_FRAME;
    }
  }
}

function highestGain(left: number, right: number): number {
  const peak = Math.max(Math.abs(left), Math.abs(right));
  return peak > CEILING ? CEILING / peak : 1;
}
