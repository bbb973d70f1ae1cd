import type { OutputChoice, OutputDevice } from '../../../app/devices/sound/output.ts';
import { textOf, UiError } from '../../../app/errors.ts';
import { t } from '../../../app/ui-text.ts';
import type { WriteTimeline } from './write-timeline.ts';

/** The buffer size for a device. Undefined leaves it to the backend. */
export type FramesFor = (device: OutputDevice) => number | undefined;

/** A way to reach the machine's sound devices. */
export interface AudioBackend {
  /** Empty when the devices cannot be reached; `open` says why. */
  listOutputs(choice: OutputChoice): Promise<OutputDevice[]>;
  /** Opens the default device if the chosen one is absent. Rejects with a reason for the operator. */
  open(choice: OutputChoice, framesFor: FramesFor): Promise<AudioOutput>;
  close(): Promise<void>;
}

/** An open stream, which takes blocks at the mixer's rate. */
export interface AudioOutput {
  readonly device: OutputDevice;
  readonly bufferFrames: number;
  readonly timeline: Pick<WriteTimeline, 'lastWriteUs' | 'lateUs'>;
  /** From mixing a block to hearing it. It may be NaN until just after the timeline has settled. */
  readonly latencyUs: number;
  /** How late a write may come before the device runs dry. */
  readonly marginUs: number;
  /** Whether its choice would now open another device. Asking may take a millisecond. */
  isOutdated(): boolean;
  /**
   * Takes one block, and waits until it is time to mix the next, by blocking or by a promise.
   * Tells whether the device ran dry meanwhile, and fails when the device is gone.
   */
  write(block: Float32Array): boolean | Promise<boolean>;
  close(): Promise<void>;
}

export function stoppedPlaying({ name }: OutputDevice, cause: unknown): Error {
  return new UiError(t`The sound device "${name}" stopped playing: ${textOf(cause)}`, { cause });
}
