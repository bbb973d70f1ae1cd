import { isGoOn, isLeaving, isPressOf, sideOfInput } from '../devices/input/controls.ts';
import { REACTION_US, type Gesture } from '../devices/input/gestures.ts';
import { isByOtherPlayer } from '../model/seating.ts';
import type { Screen } from '../shell/screen.ts';
import type { Shell } from '../shell/shell.ts';

interface Press {
  readonly gesture: Gesture;
  readonly screen: Screen;
  /** Whether it is one of a run of presses that try to skip a result. */
  readonly isHurried: boolean;
}

/**
 * Finds presses that were meant for what has just gone: the other player's, the rest of a hurried
 * run, or one that a timer beat. They would pick a song, or end a name, that nobody has seen.
 */
export class LatePresses {
  #last: Press | null = null;
  #timedOutUs = -Infinity;

  onTimedOut(nowUs: number): void {
    this.#timedOutUs = nowUs;
  }

  isLate(gesture: Gesture, { top: { screen }, model, traits }: Shell): boolean {
    const isBeaten = gesture.timeUs < this.#timedOutUs + REACTION_US;
    if (!isLeaving(gesture)) return isBeaten && isPressOf(gesture, 'effect');
    if (isBeaten) return true;

    const last = this.#last;
    const isSoon = last !== null && gesture.timeUs < last.gesture.timeUs + REACTION_US;
    if (isSoon && (last.screen !== screen || (traits.takesOneAnswer && isGoOn(gesture)))) {
      if (last.isHurried || isByOtherPlayer(model, sideOfInput(last.gesture.input), gesture))
        return true;
    }
    this.#last = { gesture, screen, isHurried: isSoon && traits.song === 'played' };
    return false;
  }
}
