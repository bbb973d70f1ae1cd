import type { OutputChoice, OutputDevice } from '../../../app/devices/sound/output.ts';
import type { UiText } from '../../../app/ui-text.ts';
import type { StreamFacts } from '../portaudio/portaudio.ts';

/**
 * The audio thread and the device process talk by message until a stream is open. From then on,
 * blocks go down standard input, and each is answered by a receipt on a pipe of its own.
 */
export interface DeviceRequest {
  readonly type: keyof DeviceAnswers;
  readonly choice: OutputChoice;
}

export interface DeviceAnswers {
  readonly list: OutputDevice[];
  /** On naudiodon, which is playing by then. */
  readonly open: StreamFacts;
}

export type DeviceReply<Answer> = { readonly answer: Answer } | { readonly error: UiText };

export const BLOCK_FD = 0;
export const RECEIPT_FD = 3;

/** A receipt is two doubles: when the write completed, and 1 if PortAudio saw an underflow. */
export const RECEIPT_BYTES = 16;
export const COMPLETED_US_OFFSET = 0;
export const UNDERFLOW_OFFSET = 8;
