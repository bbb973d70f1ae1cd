import { BUFFER_SIZES } from '../../app/devices/sound/output.ts';
import { CHANNELS } from './stream/frames.ts';

export const MAX_BLOCK_FRAMES = Math.max(...BUFFER_SIZES);

/** Gathers the voices that share a volume. A change of gain glides across a block, without a click. */
export class Bus {
  readonly samples = new Float32Array(MAX_BLOCK_FRAMES * CHANNELS);
  /** NaN until the first block, which has no earlier gain to glide from. */
  #gain = NaN;

  /** Makes the next block rise from silence. */
  fadeIn(): void {
    this.#gain = 0;
  }

  /** Adds what was gathered to `block`, and empties the bus. */
  pourInto(block: Float32Array, targetGain: number): void {
    const samples = this.samples;
    let gain = Number.isNaN(this.#gain) ? targetGain : this.#gain;
    const step = ((targetGain - gain) * CHANNELS) / block.length;

    for (let at = 0; at < block.length; at += CHANNELS) {
      gain += step;
      block[at]! += samples[at]! * gain;
      block[at + 1]! += samples[at + 1]! * gain;
    }
    samples.fill(0, 0, block.length);
    this.#gain = targetGain;
  }
}
