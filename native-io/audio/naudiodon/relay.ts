import { readSync, writeSync } from 'node:fs';
import { monotonicClock } from '../../monotonic-clock.ts';
import {
  BLOCK_FD,
  COMPLETED_US_OFFSET,
  RECEIPT_BYTES,
  RECEIPT_FD,
  UNDERFLOW_OFFSET,
} from '../device-process/device-protocol.ts';
import { CHANNELS, SAMPLE_RATE } from '../frames.ts';
import { FLOAT_32, loadNaudiodon, type NaudiodonStream } from './addon.ts';

export function openStream(deviceId: number, bufferFrames: number): NaudiodonStream {
  const stream = loadNaudiodon().create({
    outOptions: {
      deviceId,
      sampleRate: SAMPLE_RATE,
      channelCount: CHANNELS,
      sampleFormat: FLOAT_32,
      framesPerBuffer: bufferFrames,
      maxQueue: 1,
      closeOnError: true,
    },
  });
  stream.start();
  return stream;
}

/** In the device process: passes the audio thread's blocks on, until that thread has gone. */
export async function relayBlocks(stream: NaudiodonStream, bufferFrames: number): Promise<void> {
  const block = Buffer.alloc(bufferFrames * CHANNELS * Float32Array.BYTES_PER_ELEMENT);
  const receipt = Buffer.alloc(RECEIPT_BYTES);

  while (readBlock(block)) {
    const complaint = await stream.write(block);
    receipt.writeDoubleLE(monotonicClock(), COMPLETED_US_OFFSET);
    receipt.writeDoubleLE(complaint?.includes('underflow') ? 1 : 0, UNDERFLOW_OFFSET);
    writeSync(RECEIPT_FD, receipt);
  }
}

function readBlock(block: Buffer): boolean {
  for (let filled = 0; filled < block.length;) {
    const bytes = readSync(BLOCK_FD, block, filled, block.length - filled, null);
    if (bytes === 0) return false;
    filled += bytes;
  }
  return true;
}
