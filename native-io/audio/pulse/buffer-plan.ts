import { FIRST_FRAMES } from '../../../app/devices/sound/tuning.ts';
import { US_PER_FRAME } from '../stream/frames.ts';
import { runsInRealTime } from '../../linux-scheduling.ts';
import {
  EARLY_REQUESTS,
  FRAME_BYTES,
  SERVERS_CHOICE,
  US_PER_BYTE,
  type BufferSizes,
  type Sink,
} from './c-api.ts';

const PULSEAUDIO_PERIODS = 4;
/** On PipeWire it is the period that has to be long enough, and more waiting ahead does not help. */
const PIPEWIRE_WAITING = { periods: 2, mostFrames: 512 } as const;

/** Beside a busy processor, a server without real-time priority wakes up to 10 ms late. */
const ORDINARY_FIRST_FRAMES = { pulseaudio: 256, pipewire: 512 } as const;

export interface BufferPlan {
  readonly sizes: BufferSizes;
  readonly flags: number;
  /** PipeWire plays a period after it has mixed it, which its virtual devices do not own up to. */
  readonly leastDeviceUs: number;
}

function programOf({ driver }: Sink): 'pulseaudio' | 'pipewire' {
  return driver === 'PipeWire' ? 'pipewire' : 'pulseaudio';
}

/** For a device that has never played, and so has not been tuned. */
export function firstFramesOn(sink: Sink): number {
  const program = programOf(sink);
  return runsInRealTime(program) ? FIRST_FRAMES : ORDINARY_FIRST_FRAMES[program];
}

/** A real-time server is always on time, so its queue counts. Any other runs dry a period late. */
export function marginUsOn(sink: Sink, { tlength }: BufferSizes, blockFrames: number): number {
  return runsInRealTime(programOf(sink)) ? tlength * US_PER_BYTE : blockFrames * US_PER_FRAME;
}

/** What to ask for, so that the device's own period is a block and a few more wait in the server. */
export function planBuffer(sink: Sink, blockFrames: number): BufferPlan {
  const block = blockFrames * FRAME_BYTES;
  const common = { maxlength: SERVERS_CHOICE, fragsize: SERVERS_CHOICE, prebuf: block };
  if (programOf(sink) === 'pulseaudio') {
    const sizes = {
      ...common,
      tlength: PULSEAUDIO_PERIODS * block,
      minreq: block,
    };
    return { sizes, flags: EARLY_REQUESTS, leastDeviceUs: 0 };
  }

  // With no flag, the period is what is left of the queue after two requests.
  const { periods, mostFrames } = PIPEWIRE_WAITING;
  const waiting = Math.min(periods * block, mostFrames * FRAME_BYTES);
  const sizes = { ...common, tlength: block + waiting, minreq: waiting / 2 };
  return { sizes, flags: 0, leastDeviceUs: blockFrames * US_PER_FRAME };
}
