import { readSync, writeSync } from 'node:fs';
import { messageOf } from '../../../app/errors.ts';
import type { OutputChoice, OutputDevice } from '../../../app/sound/output.ts';
import { monotonicClock } from '../../monotonic-clock.ts';
import { CHANNELS, SAMPLE_RATE } from '../frames.ts';
import { FLOAT_32, loadNaudiodon, type NaudiodonStream } from './addon.ts';
import { chooseDevice, stereoOutputs } from './choose-device.ts';
import {
  BLOCK_FD,
  COMPLETED_US_OFFSET,
  RECEIPT_BYTES,
  RECEIPT_FD,
  UNDERFLOW_OFFSET,
  type DeviceReply,
  type DeviceRequest,
} from './device-protocol.ts';

/** The whole of the device process: it lists devices until it is asked to play on one. */
export function serveDevice(): void {
  process.on('disconnect', die);
  process.on('message', (request: DeviceRequest) => {
    try {
      if (request.type === 'open') open(request.choice);
      else reply(stereoOutputs(loadNaudiodon().getDevices()));
    } catch (error) {
      process.send?.({ error: messageOf(error) } satisfies DeviceReply);
    }
  });
}

function reply(devices: readonly OutputDevice[], onSent?: () => void): void {
  const message: DeviceReply = { devices: devices.map(({ hostApi, name }) => ({ hostApi, name })) };
  process.send?.(message, undefined, undefined, onSent);
}

function open(choice: OutputChoice): void {
  const naudiodon = loadNaudiodon();
  const outputs = stereoOutputs(naudiodon.getDevices());
  const device = chooseDevice(choice, outputs, naudiodon.getHostAPIs());
  if (device === undefined) {
    reply([]);
    return;
  }

  const stream = naudiodon.create({
    outOptions: {
      deviceId: device.id,
      sampleRate: SAMPLE_RATE,
      channelCount: CHANNELS,
      sampleFormat: FLOAT_32,
      framesPerBuffer: choice.bufferFrames,
      maxQueue: 1,
      closeOnError: true,
    },
  });
  stream.start();
  reply([device], () => void play(stream, choice.bufferFrames).finally(die));
}

async function play(stream: NaudiodonStream, bufferFrames: number): Promise<void> {
  const block = Buffer.alloc(bufferFrames * CHANNELS * Float32Array.BYTES_PER_ELEMENT);
  const receipt = Buffer.alloc(RECEIPT_BYTES);

  while (readBlock(block)) {
    const complaint = await stream.write(block);
    receipt.writeDoubleLE(monotonicClock(), COMPLETED_US_OFFSET);
    receipt.writeDoubleLE(complaint?.includes('underflow') ? 1 : 0, UNDERFLOW_OFFSET);
    writeSync(RECEIPT_FD, receipt);
  }
}

/** False once the audio thread has gone. */
function readBlock(block: Buffer): boolean {
  for (let filled = 0; filled < block.length;) {
    const bytes = readSync(BLOCK_FD, block, filled, block.length - filled, null);
    if (bytes === 0) return false;
    filled += bytes;
  }
  return true;
}

/** An orderly exit would wait for ever on a write to a device that has gone. */
function die(): void {
  process.kill(process.pid, 'SIGKILL');
}
