import { stepWithin } from '../../clamp.ts';
import { keyColourOf, sidewaysOf, turnOf } from '../../devices/input/controls.ts';
import type { Gesture } from '../../devices/input/gestures.ts';
import { greenAfter, type PlayerOptions } from '../../model/players/options.ts';
import { HI_SPEED, HIDDEN_OR_LIFT, SUDDEN } from '../../rules/play/scroll.ts';

/** What a gesture does to a player's options in mid-song, as on a cabinet; null for nothing. */
export function optionsChangedInPlay(
  options: PlayerOptions,
  gesture: Gesture,
  isStartHeld: boolean,
): Partial<PlayerOptions> | null {
  // On its release, since held for longer the same two buttons give the song up.
  if (isStartHeld && gesture.kind === 'release' && gesture.input === 'effect') {
    return { isFloating: !options.isFloating };
  }

  const coverSteps = sidewaysOf(gesture) || (isStartHeld ? turnOf(gesture) : 0);
  if (coverSteps !== 0) return coverMoved(options, coverSteps);

  const greenSteps = gesture.kind === 'press' ? greenStepsOf(gesture, isStartHeld) : 0;
  if (greenSteps === 0) return null;
  if (options.hiSpeed === 0) return { greenNumber: greenAfter(options, greenSteps) };
  return {
    hiSpeed: stepWithin({ ...HI_SPEED, lowest: HI_SPEED.step }, options.hiSpeed, -greenSteps),
  };
}

/** SUDDEN+ if it is on, or else LIFT, or else HIDDEN+. With none of them, SUDDEN+ comes down. */
function coverMoved(options: PlayerOptions, steps: number): Partial<PlayerOptions> {
  const { isSuddenOn, sudden, lift, hidden } = options;
  // Neither goes to 0, which would hand the turntable to another cover in mid-turn.
  const range = { ...HIDDEN_OR_LIFT, lowest: HIDDEN_OR_LIFT.step };

  if (!isSuddenOn && lift > 0) return { lift: stepWithin(range, lift, -steps) };
  if (!isSuddenOn && hidden > 0) return { hidden: stepWithin(range, hidden, -steps) };
  return { isSuddenOn: true, sudden: stepWithin(SUDDEN, isSuddenOn ? sudden : 0, steps) };
}

/** With START, white keys slow the notes down and black keys speed them up. */
function greenStepsOf(gesture: Gesture, isStartHeld: boolean): number {
  const colour = isStartHeld ? keyColourOf(gesture) : undefined;
  if (colour === 'white' || gesture.input === 'down') return 1;
  return colour === 'black' || gesture.input === 'up' ? -1 : 0;
}
