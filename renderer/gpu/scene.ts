import type { CabinetView } from '../../app/cabinet/cabinet-view.ts';
import type { Pacing } from '../../app/rules/timing/pacing.ts';
import type { Box } from './picture-quad.ts';
import type { Stage } from './stage.ts';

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
  draw(stage: Stage, frame: Frame, view: CabinetView): void;
  dispose?(): void;
}

export interface SceneChoice {
  /** The scene is made anew only when this changes. */
  readonly key: string;
  /**
   * Its place on the menus' stage, if it is a part of a page and not all that lies behind one. It
   * then draws only in the frames in which it changes, and the rest of the page costs nothing.
   */
  readonly inset?: Box;
  /** With none, the view makes it: it draws a skin. */
  create?(pacing: Pacing): Scene;
}
