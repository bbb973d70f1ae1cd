import type { OutputChoice, OutputDevice } from '../../app/sound/output.ts';

/** A way to reach the machine's sound devices. */
export interface AudioBackend {
  /** Empty when the devices cannot be reached; `open` says why. */
  listOutputs(): Promise<OutputDevice[]>;
  /** Opens the default device if the chosen one is absent. Rejects with a reason for the operator. */
  open(choice: OutputChoice): Promise<AudioOutput>;
}

/** An open stream at the mixer's rate. */
export interface AudioOutput {
  readonly device: OutputDevice;
  /** When the first frame of the next write will be heard; null until the stream has settled. */
  nextHeardUs(): number | null;
  /**
   * Takes one block of the chosen size. Resolves when it is time to mix the next, with whether the
   * device ran dry meanwhile; rejects when the device is gone.
   */
  write(block: Float32Array): Promise<boolean>;
  close(): Promise<void>;
}
