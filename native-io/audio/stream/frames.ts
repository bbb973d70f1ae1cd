/** Everything is mixed at this rate. A block of sound is interleaved stereo. */
export const SAMPLE_RATE = 48_000;
export const CHANNELS = 2;

export const US_PER_FRAME = 1_000_000 / SAMPLE_RATE;

/** The frame nearest to a time. */
export function frameAt(timeUs: number): number {
  return Math.round(timeUs / US_PER_FRAME);
}
