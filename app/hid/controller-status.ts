import type { Side } from '../chart/lanes.ts';

export interface ControllerStatus {
  /** The `source` of its input changes. */
  readonly id: string;
  readonly name: string;
  /** Null while it is not in use, and then `problem` says why. */
  readonly side: Side | null;
  /** What is wrong and how to mend it, for the user to read. */
  readonly problem: string | null;
}
