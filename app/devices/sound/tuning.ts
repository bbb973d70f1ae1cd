// How the automatic output finds each device's buffer size. It never tries a size out: it measures
// how much of the buffer real songs have needed.
import { BUFFER_SIZES, type OutputDevice } from './output.ts';

/** What one song has shown of the buffer that it was played with. */
export interface BufferUse {
  readonly seconds: number;
  readonly underruns: number;
  /** Those of them in which the whole machine stood still for longer than any buffer lasts. */
  readonly freezes: number;
  /** The share of the buffer's margin that the latest block took, freezes apart. */
  readonly peakShare: number;
}

export interface DeviceTuning extends OutputDevice {
  readonly frames: number;
  /** Played since the last song that a smaller size would not have lasted. */
  readonly spareSeconds: number;
  /** How many of those it takes to go down a size. */
  readonly neededSeconds: number;
}

/** The device that played last comes first. */
export type Tunings = readonly DeviceTuning[];

export const MOST_DEVICES = 32;

/** For a device that has never played, unless its output knows better. */
export const FIRST_FRAMES = 128;
/** A machine that needs more has gaps at any size. */
const SIZES = BUFFER_SIZES.filter((frames) => frames <= 512);
/** One or two are mishaps. More are how this machine or device works. */
const FREEZES_TO_GROW = 3;
const UNDERRUNS_TO_GROW_TWICE = 5;
/** A smaller size must have been able to take the latest block with this share of its margin. */
const SAFE_SHARE = 0.75;
/** It doubles with each growth, so a size that is only just too small is seldom tried again. */
const NEEDED_SECONDS = { first: 90, most: 3600 } as const;

export function tuningOf(
  tunings: Tunings,
  { hostApi, name }: OutputDevice,
): DeviceTuning | undefined {
  return tunings.find((tuning) => tuning.hostApi === hostApi && tuning.name === name);
}

export function afterSong(
  tunings: Tunings,
  played: OutputDevice & { readonly frames: number },
  use: BufferUse,
): Tunings {
  const untuned = { ...played, spareSeconds: 0, neededSeconds: NEEDED_SECONDS.first };
  const before = tuningOf(tunings, played) ?? untuned;
  const others = tunings.filter((tuning) => tuning !== before);
  return [retuned(before, played.frames, use), ...others].slice(0, MOST_DEVICES);
}

function retuned(tuning: DeviceTuning, playedFrames: number, use: BufferUse): DeviceTuning {
  const gaps = use.freezes < FREEZES_TO_GROW ? use.underruns - use.freezes : use.underruns;
  if (gaps > 0) {
    const frames = sizeFrom(playedFrames, gaps < UNDERRUNS_TO_GROW_TWICE ? 1 : 2);
    if (frames <= tuning.frames) return { ...tuning, spareSeconds: 0 };
    const neededSeconds = Math.min(2 * tuning.neededSeconds, NEEDED_SECONDS.most);
    return { ...tuning, frames, spareSeconds: 0, neededSeconds };
  }

  // A change waits for the end of the game, so its later songs still have the size before.
  if (playedFrames !== tuning.frames) return tuning;

  const smaller = sizeFrom(playedFrames, -1);
  if ((use.peakShare * playedFrames) / smaller > SAFE_SHARE) return { ...tuning, spareSeconds: 0 };

  const spareSeconds = Math.round(tuning.spareSeconds + use.seconds);
  if (spareSeconds < tuning.neededSeconds) return { ...tuning, spareSeconds };
  return { ...tuning, frames: smaller, spareSeconds: 0 };
}

function sizeFrom(frames: number, steps: number): number {
  const index = SIZES.findLastIndex((size) => size <= frames) + steps;
  return SIZES[Math.min(index, SIZES.length - 1)] ?? frames;
}
