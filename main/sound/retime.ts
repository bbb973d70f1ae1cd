// Makes a sound shorter or longer. The stretch is WSOLA: pieces of the sound are laid end to end,
// each from the place near its due one that best goes on from the piece before.
import { SAMPLE_RATE } from '../../native-io/audio/stream/frames.ts';
import { compileDotProduct, type DotProduct } from './dot-product.ts';
import { resample } from './resample.ts';

export interface Rate {
  readonly ratePercent: number;
  readonly keepsPitch: boolean;
}

/** 16 ms: longer pieces would double a drum's attack. */
const PIECE_FRAMES = 768;
/** How far a piece may be from its due place. Both ways, that spans a period at 80 Hz. */
const REACH_FRAMES = 300;
const COARSE_FRAMES = 10;
const FLOAT_BYTES = Float32Array.BYTES_PER_ELEMENT;

const FADE_IN = Float32Array.from(
  { length: PIECE_FRAMES },
  (_, at) => Math.sin((Math.PI * at) / (2 * PIECE_FRAMES)) ** 2,
);

let product: DotProduct | undefined;

export function retime(
  channels: readonly Float32Array[],
  { ratePercent, keepsPitch }: Rate,
): Float32Array[] {
  if (!keepsPitch) return resample(channels, Math.round((SAMPLE_RATE * ratePercent) / 100));

  const frames = Math.ceil((channels[0]!.length * 100) / ratePercent);
  const starts = startsOfPieces(channels[0]!, frames, ratePercent / 100);
  return channels.map((channel) => joinPieces(channel, starts, frames));
}

/** The first piece is the sound's own start, so a keysound is never late. */
function startsOfPieces(source: Float32Array, frames: number, rate: number): Int32Array {
  const { memory, dot } = (product ??= compileDotProduct(
    PIECE_FRAMES,
    2 * PIECE_FRAMES + 2 * REACH_FRAMES,
  ));
  const starts = new Int32Array(Math.ceil(frames / PIECE_FRAMES));

  const likenessAt = (offset: number): number => {
    const byte = (PIECE_FRAMES + offset) * FLOAT_BYTES;
    return dot(0, byte) / Math.sqrt(dot(byte, byte) + 1e-9);
  };
  function bestOffset(middle: number, reach: number, step: number): number {
    let [best, bestLikeness] = [middle, likenessAt(middle)];
    const last = Math.min(middle + reach, 2 * REACH_FRAMES);
    for (let offset = Math.max(middle - reach, 0); offset <= last; offset += step) {
      const likeness = likenessAt(offset);
      if (likeness > bestLikeness) [best, bestLikeness] = [offset, likeness];
    }
    return best;
  }

  for (let piece = 1; piece < starts.length; piece++) {
    const sequel = starts[piece - 1]! + PIECE_FRAMES;
    const first = Math.max(0, Math.round(piece * PIECE_FRAMES * rate) - REACH_FRAMES);
    memory.fill(0, 0, 2 * PIECE_FRAMES + 2 * REACH_FRAMES);
    memory.set(source.subarray(sequel, sequel + PIECE_FRAMES));
    memory.set(source.subarray(first, first + PIECE_FRAMES + 2 * REACH_FRAMES), PIECE_FRAMES);
    const rough = bestOffset(REACH_FRAMES, REACH_FRAMES, COARSE_FRAMES);
    starts[piece] = first + bestOffset(rough, COARSE_FRAMES / 2, 1);
  }
  return starts;
}

function joinPieces(source: Float32Array, starts: Int32Array, frames: number): Float32Array {
  const output = new Float32Array(starts.length * PIECE_FRAMES);
  // Silence after its end spares a check of each index.
  const padded = new Float32Array(source.length + 4 * PIECE_FRAMES);
  padded.set(source);

  starts.forEach((start, piece) => {
    const sequel = piece === 0 ? 0 : starts[piece - 1]! + PIECE_FRAMES;
    for (let at = 0, to = piece * PIECE_FRAMES; at < PIECE_FRAMES; at++, to++) {
      const old = padded[sequel + at]!;
      output[to] = old + (padded[start + at]! - old) * FADE_IN[at]!;
    }
  });
  return output.subarray(0, frames);
}
