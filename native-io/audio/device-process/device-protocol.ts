import type { OutputChoice, OutputDevice } from '../../../app/sound/output.ts';

/**
 * The audio thread and the device process talk by message until a stream is open. From then on,
 * blocks go down standard input, and each is answered by a receipt on a pipe of its own.
 */
export type DeviceRequest =
  | { readonly type: 'list'; readonly choice: OutputChoice }
  /** On naudiodon. */
  | { readonly type: 'open'; readonly choice: OutputChoice };

export type DeviceReply =
  /** Every device for `list`; for `open`, the one that is now playing, or none. */
  { readonly devices: OutputDevice[] } | { readonly error: string };

export const BLOCK_FD = 0;
export const RECEIPT_FD = 3;

/** A receipt is two doubles: when the write completed, and 1 if PortAudio saw an underflow. */
export const RECEIPT_BYTES = 16;
export const COMPLETED_US_OFFSET = 0;
export const UNDERFLOW_OFFSET = 8;
