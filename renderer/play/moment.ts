import type { Engine } from '../../app/play/engine.ts';
import type { PlayOrder } from '../../app/play/play-order.ts';
import type { Feedback } from './feedback.ts';
import type { Layout } from './layout.ts';

/** All that one frame of a play is drawn from. */
export interface Moment {
  readonly order: PlayOrder;
  readonly engine: Engine;
  readonly feedback: Feedback;
  readonly layout: Layout;
  /** Where in the chart the picture is. */
  readonly chartUs: number;
  /** 1 on the beat, falling to 0 before the next. */
  readonly pulse: number;
  readonly greenNumber: number;
  /** The lanes are covered from their top down to here. */
  readonly coverY: number;
}
