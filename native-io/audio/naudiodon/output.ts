import type { OutputDevice } from '../../../app/devices/sound/output.ts';
import { UiError } from '../../../app/errors.ts';
import { t } from '../../../app/ui-text.ts';
import type { DeviceProcess } from '../device-process/device-process.ts';
import { COMPLETED_US_OFFSET, UNDERFLOW_OFFSET } from '../device-process/device-protocol.ts';
import type { StreamFacts } from '../portaudio/portaudio.ts';
import { timelineFor } from '../portaudio/timeline.ts';
import type { AudioOutput } from '../stream/audio-output.ts';
import { FormatConverter } from '../stream/format-converter.ts';
import { US_PER_FRAME } from '../stream/frames.ts';
import type { WriteTimeline } from '../stream/write-timeline.ts';

/** A device that takes no block for this long has gone. */
const STALL_MS = 1500;

/** Ahead of the next write are the block in naudiodon's queue and the one in its callback. */
const QUEUED_BLOCKS = 2;

/** A naudiodon stream. It reports no position, so that is estimated from completed writes. */
export class NaudiodonOutput implements AudioOutput {
  readonly device: OutputDevice;
  readonly bufferFrames: number;
  readonly timeline: WriteTimeline;
  readonly latencyUs: number;
  readonly marginUs: number;
  readonly isOutdated: () => boolean;
  readonly #process: DeviceProcess;
  readonly #watchdog: NodeJS.Timeout;

  #pending: PromiseWithResolvers<boolean> | null = null;
  #loss: Error | null = null;

  constructor(process: DeviceProcess, stream: StreamFacts, isOutdated: () => boolean) {
    const { device, format, bufferFrames } = stream;
    this.device = { hostApi: device.hostApi, name: device.name };
    this.bufferFrames = bufferFrames;
    this.timeline = timelineFor(device);
    this.marginUs = QUEUED_BLOCKS * bufferFrames * US_PER_FRAME + stream.latencyUs;
    this.latencyUs = Math.round(this.marginUs + new FormatConverter(format, bufferFrames).delayUs);
    this.isOutdated = isOutdated;
    this.#process = process;
    this.#watchdog = setTimeout(() => void process.kill(), STALL_MS);

    process.onReceipt((receipt) => this.#pending?.resolve(this.#readReceipt(receipt)));
    void process.ended.then(() => {
      clearTimeout(this.#watchdog);
      this.#loss = new UiError(t`The sound device "${device.name}" stopped playing`);
      this.#pending?.reject(this.#loss);
    });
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
    const hasSlipped = this.timeline.noteWrite(this.bufferFrames, completedUs);
    if (!this.timeline.isSettled) return false;
    return hasSlipped || receipt.readDoubleLE(UNDERFLOW_OFFSET) === 1;
  }
}
