import type { OutputChoice, OutputDevice } from '../../app/sound/output.ts';

/** A way to reach the machine's sound devices. */
export interface AudioBackend {
  /** Empty when the devices cannot be reached; `open` says why. */
  listOutputs(choice: OutputChoice): Promise<OutputDevice[]>;
  /** Opens the default device if the chosen one is absent. Rejects with a reason for the operator. */
  open(choice: OutputChoice): Promise<AudioOutput>;
  close(): Promise<void>;
}

/** An open stream at the mixer's rate. */
export interface AudioOutput {
  readonly device: OutputDevice;
  /** From mixing a block to hearing it. */
  readonly latencyUs: number;
  /** When the first frame of the next write will be heard; NaN until the stream has settled. */
  nextHeardUs(): number;
  /**
   * Takes one block of the chosen size, and waits until it is time to mix the next, by blocking or
   * by a promise. Tells whether the device ran dry meanwhile, and fails when the device is gone.
   */
  write(block: Float32Array): boolean | Promise<boolean>;
  close(): Promise<void>;
}
