// GSM 06.10 as Microsoft packs it into WAV, for which npm has no decoder. The steps and figures are
// those of the standard's section 3, in floating point.
import { clamp } from '../../app/clamp.ts';
import type { Pcm } from './pcm.ts';

const BLOCK_BYTES = 65;
const FRAME_SAMPLES = 160;
const SUBFRAME_SAMPLES = 40;
const PULSES = 13;
const LAG = { least: 40, most: 120 };

/** For each of the eight log-area ratios: its bits, and the line that it was quantised along. */
const RATIO_BITS = [6, 6, 5, 5, 4, 4, 3, 3];
const RATIO_SLOPES = [20, 20, 20, 20, 13.637, 15, 8.334, 8.824];
const RATIO_OFFSETS = [0, 0, 4, -5, 0.184, -3.5, -0.666, -2.235];
const LAG_GAINS = [0.1, 0.35, 0.65, 1];
/** From each of these samples on, so much of the last frame's ratios is left. */
const BLENDS = new Map([
  [0, 0.75],
  [13, 0.5],
  [27, 0.25],
  [40, 0],
]);
const DE_EMPHASIS = 0.86;
const FULL_SCALE = 16_384;

export function* decodeGsm(data: Buffer, sampleRate: number): Generator<Pcm> {
  const decoder = new FrameDecoder();
  for (let at = 0; at + BLOCK_BYTES <= data.length; at += BLOCK_BYTES) {
    let bit = 8 * at;
    const read = (count: number): number => {
      const pair = data[bit >> 3]! | ((data[(bit >> 3) + 1] ?? 0) << 8);
      const value = (pair >> (bit & 7)) & ((1 << count) - 1);
      bit += count;
      return value;
    };
    yield { channelData: [decoder.decode(read)], sampleRate };
    yield { channelData: [decoder.decode(read)], sampleRate };
  }
}

class FrameDecoder {
  /** The longest lag's worth of the past, and then this frame. */
  readonly #residual = new Float32Array(LAG.most + FRAME_SAMPLES);
  readonly #lattice = new Float32Array(RATIO_BITS.length + 1);
  #ratios = RATIO_BITS.map(() => 0);
  #lag = LAG.least;
  #level = 0;

  decode(read: (bits: number) => number): Float32Array {
    const former = this.#ratios;
    this.#ratios = RATIO_BITS.map(
      (bits, at) => (read(bits) - 2 ** (bits - 1) - RATIO_OFFSETS[at]!) / RATIO_SLOPES[at]!,
    );

    this.#residual.copyWithin(0, FRAME_SAMPLES);
    for (let start = LAG.most; start < this.#residual.length; start += SUBFRAME_SAMPLES)
      this.#readSubframe(read, start);

    let reflections: number[] = [];
    return this.#residual.subarray(LAG.most).map((residual, sample) => {
      const blend = BLENDS.get(sample);
      if (blend !== undefined)
        reflections = this.#ratios.map((ratio, at) =>
          reflectionOf(blend * former[at]! + (1 - blend) * ratio),
        );
      this.#level = this.#filter(residual, reflections) + DE_EMPHASIS * this.#level;
      return clamp(this.#level / FULL_SCALE, -1, 1);
    });
  }

  #readSubframe(read: (bits: number) => number, start: number): void {
    const [lag, gain, phase, size] = [read(7), LAG_GAINS[read(2)]!, read(2), read(6)];
    if (lag >= LAG.least && lag <= LAG.most) this.#lag = lag;
    const exponent = Math.max(0, (size >> 3) - 1);
    const peak = (size - 8 * exponent + 1) * 2 ** (exponent + 5);

    const residual = this.#residual;
    for (let at = start; at < start + SUBFRAME_SAMPLES; at++)
      residual[at] = gain * residual[at - this.#lag]!;
    for (let pulse = 0; pulse < PULSES; pulse++)
      residual[start + phase + 3 * pulse]! += ((2 * read(3) - 7) / 8) * peak;
  }

  #filter(input: number, reflections: readonly number[]): number {
    const lattice = this.#lattice;
    let value = input;
    for (let stage = reflections.length - 1; stage >= 0; stage--) {
      value -= reflections[stage]! * lattice[stage]!;
      lattice[stage + 1] = lattice[stage]! + reflections[stage]! * value;
    }
    return (lattice[0] = value);
  }
}

function reflectionOf(ratio: number): number {
  const size = Math.abs(ratio);
  return Math.sign(ratio) * Math.min(size, 0.5 * size + 0.3375, 0.125 * size + 0.796875, 0.9999);
}
