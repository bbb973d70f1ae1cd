import { isLeaving, sideOfInput } from '../devices/input/controls.ts';
import type { Gesture } from '../devices/input/gestures.ts';
import { playersOf } from '../model/seating.ts';
import type { Screen } from '../shell/screen.ts';
import type { Shell } from '../shell/shell.ts';

/** Nobody sees a new screen, and stops pressing, any sooner. */
const REACTION_US = 500_000;

interface Press {
  readonly gesture: Gesture;
  readonly screen: Screen;
  /** Whether it is one of a run of presses that try to skip a result. */
  readonly isHurried: boolean;
}

/**
 * Finds presses that were meant for the screen before: the other player's, or the rest of a hurried
 * run. On the next screen they would pick a song, or end a name, that nobody has seen.
 */
export class LatePresses {
  #last: Press | null = null;

  isLate(gesture: Gesture, { top: { screen }, model, traits }: Shell): boolean {
    if (!isLeaving(gesture)) return false;
    const last = this.#last;
    const isSoon = last !== null && gesture.timeUs < last.gesture.timeUs + REACTION_US;

    if (isSoon && last.screen !== screen) {
      const sides = [last.gesture, gesture].map(({ input }) => sideOfInput(input));
      const isByOther = playersOf(model).length > 1 && sides.includes(0) && sides.includes(1);
      if (isByOther || last.isHurried) return true;
    }
    this.#last = { gesture, screen, isHurried: isSoon && traits.song === 'played' };
    return false;
  }
}
