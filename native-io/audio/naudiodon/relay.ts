import { readSync, writeSync } from 'node:fs';
import { monotonicClock } from '../../monotonic-clock.ts';
import {
  BLOCK_FD,
  COMPLETED_US_OFFSET,
  RECEIPT_BYTES,
  RECEIPT_FD,
  UNDERFLOW_OFFSET,
} from '../device-process/device-protocol.ts';
import { FormatConverter } from '../stream/format-converter.ts';
import { CHANNELS } from '../stream/frames.ts';
import { framesIn, type StreamFacts } from '../portaudio/portaudio.ts';
import { FLOAT_32, loadNaudiodon, type NaudiodonStream } from './addon.ts';

export function openStream({ device, format, bufferFrames }: StreamFacts): NaudiodonStream {
  const stream = loadNaudiodon().create({
    outOptions: {
      deviceId: device.id,
      sampleRate: format.rate,
      channelCount: format.channels,
      sampleFormat: FLOAT_32,
      framesPerBuffer: framesIn(format, bufferFrames),
      maxQueue: 1,
      closeOnError: true,
    },
  });
  stream.start();
  return stream;
}

/** In the device process: passes the audio thread's blocks on, until that thread has gone. */
export async function relayBlocks(stream: NaudiodonStream, facts: StreamFacts): Promise<void> {
  const { format, bufferFrames } = facts;
  const converter = new FormatConverter(format, bufferFrames);
  const block = new Float32Array(bufferFrames * CHANNELS);
  const receipt = Buffer.alloc(RECEIPT_BYTES);

  while (readBlock(block)) {
    const bytes = converter.convert(block) * format.channels * Float32Array.BYTES_PER_ELEMENT;
    const complaint = await stream.write(Buffer.from(converter.output.buffer, 0, bytes));
    receipt.writeDoubleLE(monotonicClock(), COMPLETED_US_OFFSET);
    receipt.writeDoubleLE(complaint?.includes('underflow') ? 1 : 0, UNDERFLOW_OFFSET);
    writeSync(RECEIPT_FD, receipt);
  }
}

function readBlock(block: Float32Array): boolean {
  for (let filled = 0; filled < block.byteLength;) {
    const bytes = readSync(BLOCK_FD, block, filled, block.byteLength - filled, null);
    if (bytes === 0) return false;
    filled += bytes;
  }
  return true;
}
