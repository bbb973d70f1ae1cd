import type { Range } from '../hid/report-descriptor.ts';
import type { Binding } from './binding.ts';

export interface AxisMovement extends Range {
  readonly control: string;
  readonly isRelative: boolean;
  readonly start: number;
  end: number;
  /** The value that was furthest from the start. */
  farthest: number;
  /** Counts moved, the short way round each wrap; rising is positive. */
  travel: number;
  changes: number;
}

/** All that a hand did to a device, from one rest to the next. */
export interface Movement {
  /** In the order in which they closed. */
  readonly contacts: readonly Binding[];
  readonly axes: readonly Readonly<AxisMovement>[];
  /** Whether it ended with a contact still held. */
  readonly isHeld: boolean;
}
