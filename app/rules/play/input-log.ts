import type { Lane } from '../chart/lanes.ts';

/** A button is 1 while down. A turntable is 1 while turning clockwise and -1 anticlockwise. */
export type InputValue = -1 | 0 | 1;

/** One change of a key or turntable, in the engine's time. */
export interface LogEntry {
  readonly timeUs: number;
  readonly lane: Lane;
  readonly value: InputValue;
}

/** A play's input, in order. Up to the watermark it is complete and will never change. */
export class InputLog {
  readonly entries: LogEntry[] = [];
  watermarkUs: number;

  constructor(startUs: number) {
    this.watermarkUs = startUs;
  }

  /** An entry that comes too late to go where its stamp says is moved up to the first free place. */
  append(entry: LogEntry): void {
    const earliestUs = Math.max(this.watermarkUs, this.entries.at(-1)?.timeUs ?? -Infinity);
    this.entries.push(entry.timeUs >= earliestUs ? entry : { ...entry, timeUs: earliestUs });
  }

  completeUpTo(timeUs: number): void {
    this.watermarkUs = Math.max(this.watermarkUs, timeUs);
  }
}
