import { writeFile } from 'node:fs/promises';
import { CHANNELS, SAMPLE_RATE } from '../../native-io/audio/stream/frames.ts';

const HEADER_BYTES = 44;
const SAMPLE_BYTES = Int16Array.BYTES_PER_ELEMENT;
const FRAME_BYTES = CHANNELS * SAMPLE_BYTES;
const FULL_SCALE = 32_767;
const PCM_TAG = 1;

/** The format counts its bytes in 32 bits, which comes to a little over six hours. */
export const MAX_WAV_FRAMES = Math.floor((2 ** 32 - HEADER_BYTES) / FRAME_BYTES);

/** Streams blocks of the mix, `frames` in all, to a 16-bit WAV file. */
export function writeWav(
  path: string,
  frames: number,
  blocks: Iterable<Float32Array>,
): Promise<void> {
  return writeFile(path, wavPieces(frames, blocks));
}

function* wavPieces(frames: number, blocks: Iterable<Float32Array>): Iterable<Buffer> {
  yield wavHeader(frames);
  for (const block of blocks) yield toPcm(block);
}

function toPcm(block: Float32Array): Buffer {
  const pcm = Buffer.allocUnsafe(block.length * SAMPLE_BYTES);
  for (let at = 0; at < block.length; at++) {
    pcm.writeInt16LE(Math.round(block[at]! * FULL_SCALE), at * SAMPLE_BYTES);
  }
  return pcm;
}

function wavHeader(frames: number): Buffer {
  const dataBytes = frames * FRAME_BYTES;
  const header = Buffer.alloc(HEADER_BYTES);

  let at = header.write('RIFF');
  at = header.writeUInt32LE(HEADER_BYTES - 8 + dataBytes, at);
  at += header.write('WAVEfmt ', at);
  at = header.writeUInt32LE(16, at);
  at = header.writeUInt16LE(PCM_TAG, at);
  at = header.writeUInt16LE(CHANNELS, at);
  at = header.writeUInt32LE(SAMPLE_RATE, at);
  at = header.writeUInt32LE(SAMPLE_RATE * FRAME_BYTES, at);
  at = header.writeUInt16LE(FRAME_BYTES, at);
  at = header.writeUInt16LE(8 * SAMPLE_BYTES, at);
  at += header.write('data', at);
  header.writeUInt32LE(dataBytes, at);
  return header;
}
