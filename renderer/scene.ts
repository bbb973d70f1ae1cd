import type { CabinetState } from '../app/cabinet/state.ts';
import type { Stage } from './gpu/stage.ts';

export interface Frame {
  /** The refresh that began it, on the page's clock. */
  readonly refreshUs: number;
  /** When it will be on the screen, on the cabinet's clock. */
  readonly shownUs: number;
  /** How many frames should have come between the last one and this, and did not. */
  readonly droppedBefore: number;
}

/** Something that WebGL draws, frame by frame. */
export interface Scene {
  draw(stage: Stage, frame: Frame, state: CabinetState): void;
  dispose?(): void;
}
