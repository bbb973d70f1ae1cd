import type { OutputDevice } from '../../../app/sound/output.ts';
import type { AudioOutput } from '../audio-output.ts';
import { US_PER_FRAME } from '../frames.ts';
import { WriteTimeline } from '../write-timeline.ts';
import type { DeviceProcess } from '../device-process/device-process.ts';
import { COMPLETED_US_OFFSET, UNDERFLOW_OFFSET } from '../device-process/device-protocol.ts';

/** A device that takes no block for this long has gone. */
const STALL_MS = 1500;

/** Ahead of the next write are the block in naudiodon's queue and the one in its callback. */
const QUEUED_BLOCKS = 2;
/** naudiodon does not tell the device's own latency. This is typical of ALSA through PulseAudio. */
const USUAL_DEVICE_LATENCY_US = 11_000;
/** It asks for PortAudio's default low latency, which for these is a constant, and far from low. */
const DEVICE_LATENCIES_US = new Map([
  ['MME', 90_000],
  ['Windows DirectSound', 120_000],
]);

/** A naudiodon stream. It reports no position, so that is estimated from completed writes. */
export class NaudiodonOutput implements AudioOutput {
  readonly device: OutputDevice;
  readonly latencyUs: number;
  readonly #process: DeviceProcess;
  readonly #bufferFrames: number;
  readonly #timeline = new WriteTimeline();
  readonly #watchdog: NodeJS.Timeout;

  #pending: PromiseWithResolvers<boolean> | null = null;
  #loss: Error | null = null;

  constructor(process: DeviceProcess, device: OutputDevice, bufferFrames: number) {
    this.device = device;
    const queuedUs = Math.round(QUEUED_BLOCKS * bufferFrames * US_PER_FRAME);
    this.latencyUs =
      queuedUs + (DEVICE_LATENCIES_US.get(device.hostApi) ?? USUAL_DEVICE_LATENCY_US);
    this.#process = process;
    this.#bufferFrames = bufferFrames;
    this.#watchdog = setTimeout(() => void process.kill(), STALL_MS);

    process.onReceipt((receipt) => this.#pending?.resolve(this.#readReceipt(receipt)));
    void process.ended.then(() => {
      clearTimeout(this.#watchdog);
      this.#loss = new Error(`The sound device "${device.name}" stopped playing`);
      this.#pending?.reject(this.#loss);
    });
  }

  nextHeardUs(): number {
    return this.#timeline.lastWriteUs + this.latencyUs;
  }

  write(block: Float32Array): Promise<boolean> {
    if (this.#loss) return Promise.reject(this.#loss);

    this.#process.sendBlock(block);
    this.#watchdog.refresh();
    this.#pending = Promise.withResolvers();
    return this.#pending.promise;
  }

  close(): Promise<void> {
    return this.#process.kill();
  }

  /** Tells whether the receipt reveals an underrun. PortAudio by itself misses some. */
  #readReceipt(receipt: Buffer): boolean {
    const completedUs = receipt.readDoubleLE(COMPLETED_US_OFFSET);
    const hasSlipped = this.#timeline.noteWrite(this.#bufferFrames, completedUs);
    if (!this.#timeline.isSettled) return false;
    return hasSlipped || receipt.readDoubleLE(UNDERFLOW_OFFSET) === 1;
  }
}
