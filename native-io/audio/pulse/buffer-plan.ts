import {
  EARLY_REQUESTS,
  FRAME_BYTES,
  SERVERS_CHOICE,
  type BufferSizes,
  type Sink,
} from './c-api.ts';

const PULSEAUDIO_PERIODS = 4;
/** On PipeWire it is the period that has to be long enough, and more waiting ahead does not help. */
const PIPEWIRE_WAITING = { periods: 2, mostFrames: 512 } as const;

export interface BufferPlan {
  readonly sizes: BufferSizes;
  readonly flags: number;
}

export function isPipeWire({ driver }: Sink): boolean {
  return driver === 'PipeWire';
}

/** What to ask for, so that the device's own period is a block and a few more wait in the server. */
export function planBuffer(sink: Sink, blockFrames: number): BufferPlan {
  const block = blockFrames * FRAME_BYTES;
  const common = { maxlength: SERVERS_CHOICE, fragsize: SERVERS_CHOICE, prebuf: block };
  if (!isPipeWire(sink)) {
    const sizes = {
      ...common,
      tlength: Number(process.env.XK ?? PULSEAUDIO_PERIODS) * block,
      minreq: block,
    };
    return { sizes, flags: EARLY_REQUESTS };
  }

  // With no flag, the period is what is left of the queue after two requests.
  const { periods, mostFrames } = PIPEWIRE_WAITING;
  const waiting = Math.min(periods * block, mostFrames * FRAME_BYTES);
  return { sizes: { ...common, tlength: block + waiting, minreq: waiting / 2 }, flags: 0 };
}
