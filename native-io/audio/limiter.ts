import { CHANNELS, SAMPLE_RATE } from './stream/frames.ts';

/** -0.18 dBFS. */
const CEILING = 0.98;

/** The look-ahead, 0.67 ms, over which the gain glides down before a peak. A power of two. */
export const LIMITER_DELAY_FRAMES = 32;

/** Half a cycle at 40 Hz, so that the gain does not ride a bass note's waveform. */
const HOLD_FRAMES = SAMPLE_RATE / 80;
/** A peak this close to the one being held renews the hold. */
const HOLD_MARGIN = 1.02;

const RELEASE_DB_PER_SECOND = 60;
const RELEASE_PER_FRAME = 10 ** (RELEASE_DB_PER_SECOND / 20 / SAMPLE_RATE);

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

      // Within one look-ahead the release gains less than the margin, so this mean is low enough.
      const gain = this.#recentGainSum / LIMITER_DELAY_FRAMES;
      block[at] = left * gain;
      block[at + 1] = right * gain;
    }
  }

  #follow(gain: number): void {
    if (gain < 1 && gain < this.#envelope * HOLD_MARGIN) {
      this.#envelope = Math.min(this.#envelope, gain);
      this.#holdFrames = HOLD_FRAMES;
    } else if (this.#holdFrames > 0) {
      this.#holdFrames--;
    } else {
      this.#envelope = Math.min(gain, this.#envelope * RELEASE_PER_FRAME);
    }
  }
}

function highestGain(left: number, right: number): number {
  const peak = Math.max(Math.abs(left), Math.abs(right));
  return peak > CEILING ? CEILING / peak : 1;
}
