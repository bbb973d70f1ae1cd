import type { Engine } from '../../app/rules/play/engine.ts';
import type { PlayOrder } from '../../app/rules/play/play-order.ts';
import type { Feedback } from './feedback.ts';
import type { Layout } from './layout.ts';

/** Where a player's covers and speed put things. Heights are from the top of the stage. */
export interface LaneView {
  /** SUDDEN+ reaches down to here. */
  readonly topY: number;
  /** HIDDEN+ reaches from here down to the judge line. */
  readonly hiddenY: number;
  readonly judgeY: number;
  readonly unitsPerBeat: number;
  readonly greenNumber: number;
}

/** All that one frame of one player's play is drawn from. */
export interface Moment {
  readonly order: PlayOrder;
  readonly engine: Engine;
  readonly feedback: Feedback;
  readonly layout: Layout;
  /** Where in the chart the picture is. */
  readonly chartUs: number;
  /** 1 on the beat, falling to 0 before the next. */
  readonly pulse: number;
  readonly lanes: LaneView;
}
