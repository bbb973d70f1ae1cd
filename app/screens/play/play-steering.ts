// The controls that hold a song, and that move about in a replay.
import { stepWithin } from '../../clamp.ts';
import {
  isGoOn,
  isStartHeld,
  keyNumberOf,
  sidewaysOf,
  turnOf,
} from '../../devices/input/controls.ts';
import type { Gesture } from '../../devices/input/gestures.ts';
import type { Cancel } from '../../shell/effects.ts';
import type { Context } from '../../shell/screen.ts';

/** A shorter press of START is a tap, which does other things. */
const HOLD_AFTER_SECONDS = 0.4;
/** From the song's start. Others are waiting for the cabinet. */
const ARCADE_HOLD_SECONDS = 15;
const SKIP_US = 2_000_000;
const SPEEDS = { lowest: 0.5, highest: 1, step: 0.25 };

/** Gives whether the gesture was for it alone. */
export type Steer = (gesture: Gesture) => boolean;

/** START holds a song before its first note, which leaves time to set the covers. */
export function holdingByStart(context: Context): Steer {
  let isHeld = false;
  let mayHold = true;
  let cancelHold: Cancel | undefined;

  function setHeld(wanted: boolean): void {
    cancelHold?.();
    cancelHold = undefined;
    if (wanted !== isHeld) context.run('steerPlay', { isHeld: wanted });
    isHeld = wanted;
  }
  if (context.model.game?.board) {
    context.after(ARCADE_HOLD_SECONDS, () => {
      mayHold = false;
      setHeld(false);
    });
  }

  return (gesture) => {
    if (!isStartHeld(gesture)) setHeld(false);
    // Any gesture will do, as START may have been down since before the song.
    else if (mayHold && !isHeld)
      cancelHold ??= context.after(HOLD_AFTER_SECONDS, () => setHeld(true));
    return false;
  };
}

export function steeringOfReplay(context: Context): Steer {
  let isHeld = false;
  let speed = 1;

  return (gesture) => {
    if (isStartHeld(gesture)) return false;
    const skipUs = SKIP_US * (turnOf(gesture) || sidewaysOf(gesture));
    const key = gesture.kind === 'press' ? keyNumberOf(gesture) : undefined;
    const speedAfter = stepWithin(SPEEDS, speed, Number(key === 6) - Number(key === 2));
    if (!isGoOn(gesture) && skipUs === 0 && speedAfter === speed) return false;

    if (isGoOn(gesture)) isHeld = !isHeld;
    speed = speedAfter;
    context.run('steerPlay', { isHeld, skipUs, speed });
    return true;
  };
}
