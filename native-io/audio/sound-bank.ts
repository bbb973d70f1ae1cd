import type { SoundId } from '../../app/rules/chart/chart.ts';
import { frameAt, US_PER_FRAME } from './stream/frames.ts';

/**
 * A song's sounds at the mixer's rate, with one column per property and one row per `SoundId`.
 * Being flat, it reaches the audio thread in a time that does not depend on the number of sounds.
 */
export interface SoundBank {
  /** 16-bit samples, interleaved where a file is stereo. */
  readonly samples: SharedArrayBuffer;
  readonly firstSample: Uint32Array;
  /** 0 for a sound that could not be loaded. */
  readonly frames: Uint32Array;
  readonly channels: Uint8Array;
  /** What a sample of 1 is worth. */
  readonly scale: Float32Array;
  /** Where a slice is cut out of a longer file, it fades in and runs on to fade out. */
  readonly fadeInFrames: Uint8Array;
  readonly runOnFrames: Uint8Array;
}

/** A whole file within the bank's samples. */
export interface StoredSound {
  readonly firstSample: number;
  readonly frames: number;
  readonly channels: number;
  readonly scale: number;
}

export interface Slice {
  readonly file: StoredSound;
  readonly startUs: number;
  readonly endUs: number | null;
  readonly gain?: number;
}

/** One slice fades out exactly as the next fades in, so together they add up to the file. */
const SLICE_CROSSFADE_FRAMES = 64;

export function createSoundBank(
  samples: SharedArrayBuffer,
  slices: readonly (Slice | null)[],
): SoundBank {
  const bank: SoundBank = {
    samples,
    firstSample: new Uint32Array(slices.length),
    frames: new Uint32Array(slices.length),
    channels: new Uint8Array(slices.length),
    scale: new Float32Array(slices.length),
    fadeInFrames: new Uint8Array(slices.length),
    runOnFrames: new Uint8Array(slices.length),
  };

  slices.forEach((slice, sound) => {
    if (slice === null) return;
    const { file, startUs, endUs, gain = 1 } = slice;
    const start = frameAt(startUs);
    const end = endUs === null ? file.frames : Math.min(frameAt(endUs), file.frames);
    if (end <= start) return;

    bank.firstSample[sound] = file.firstSample + start * file.channels;
    bank.frames[sound] = end - start;
    bank.channels[sound] = file.channels;
    bank.scale[sound] = file.scale * gain;
    bank.fadeInFrames[sound] = start > 0 ? SLICE_CROSSFADE_FRAMES : 0;
    bank.runOnFrames[sound] = Math.min(SLICE_CROSSFADE_FRAMES, file.frames - end);
  });
  return bank;
}

/** 0 for a sound that could not be loaded. */
export function soundDurationUs(bank: SoundBank, sound: SoundId): number {
  return Math.round((bank.frames[sound] ?? 0) * US_PER_FRAME);
}
