import { CHANNELS, SAMPLE_RATE, US_PER_FRAME } from './frames.ts';
import { designSincFilter, type SincFilter } from './windowed-sinc.ts';

export interface DeviceFormat {
  readonly rate: number;
  readonly channels: number;
}

export const MIXER_FORMAT: DeviceFormat = { rate: SAMPLE_RATE, channels: CHANNELS };

/** One tap of full weight. */
const UNCHANGED: SincFilter = { phases: 1, taps: 1, weights: Float32Array.of(1, 1) };

/** Turns the mixer's blocks into a device's format. Left and right go to its first two channels. */
export class FormatConverter {
  /** Begins with the frames of the last conversion. */
  readonly output: Float32Array;
  readonly delayUs: number;
  readonly #format: DeviceFormat;
  readonly #filter: SincFilter;
  /** The end of the last block, and then the new one. */
  readonly #input: Float32Array;
  /** The first tap is at frame `whole + remainder / rate`, in integers that never drift. */
  #whole = 0;
  #remainder = 0;

  constructor(format: DeviceFormat, blockFrames: number) {
    const { rate, channels } = format;
    this.#format = format;
    this.#filter = rate === SAMPLE_RATE ? UNCHANGED : designSincFilter(SAMPLE_RATE, rate);
    this.#input = new Float32Array((this.#filter.taps - 1 + blockFrames) * CHANNELS);
    this.output = new Float32Array(Math.ceil((blockFrames * rate) / SAMPLE_RATE) * channels);
    this.delayUs = Math.floor(this.#filter.taps / 2) * US_PER_FRAME;
  }

  /** Gives the number of frames made, which may differ by one from block to block. */
  convert(block: Float32Array): number {
    const { output } = this;
    const input = this.#input;
    const { rate, channels } = this.#format;
    const { phases, taps, weights } = this.#filter;
    const blockFrames = block.length / CHANNELS;
    input.copyWithin(0, block.length);
    input.set(block, input.length - block.length);

    let frames = 0;
    for (; this.#whole < blockFrames; frames++) {
      const row = Math.round((this.#remainder * phases) / rate) * taps;
      let left = 0;
      let right = 0;
      for (let tap = 0, at = this.#whole * CHANNELS; tap < taps; tap++, at += CHANNELS) {
        left += input[at]! * weights[row + tap]!;
        right += input[at + 1]! * weights[row + tap]!;
      }
      output[frames * channels] = left;
      output[frames * channels + 1] = right;

      for (this.#remainder += SAMPLE_RATE; this.#remainder >= rate; this.#remainder -= rate) {
        this.#whole++;
      }
    }
    this.#whole -= blockFrames;
    return frames;
  }
}
