// Text from a cabinet's controls, one character at a time, or from a keyboard.
import { wrapIndex } from '../cycle.ts';
import { START_INPUTS } from '../devices/input/cabinet-input.ts';
import {
  isBlackKeyPress,
  isGoOn,
  isPressOf,
  scrollOf,
  sidewaysOf,
} from '../devices/input/controls.ts';
import { REACTION_US, type Gesture } from '../devices/input/gestures.ts';
import { isByOtherPlayer } from '../model/seating.ts';
import { LETTERS, type TextRules } from '../model/settings/declaration.ts';
import { LONGEST_NAME } from '../net/scores/api.ts';
import type { Side } from '../rules/chart/lanes.ts';
import { t, type UiText } from '../ui-text.ts';
import { BLACK_KEYS, CANCEL_HINT, hint, WHITE_KEYS, type Hint } from './hints.ts';
import type { Context, Opener } from './screen.ts';

const DONE = 'OK';
const ERASE = 'DEL';

export interface TextField extends TextRules {
  readonly title: UiText;
  readonly flag?: UiText;
  /** Of the player whose name it is. */
  readonly side?: Side;
}

export interface TextView extends Pick<TextField, 'title' | 'flag' | 'longest'> {
  readonly name: 'text';
  readonly text: string;
  readonly ring: readonly string[];
  readonly ringIndex: number;
  /** Whether a keyboard's keys are letters, rather than the cabinet's controls. */
  readonly isTyped: boolean;
}

export const NAME_FIELD: TextField = {
  title: t`Name entry`,
  longest: LONGEST_NAME,
  characters: `${LETTERS}.-!?`,
};

const TYPED_HINTS = [hint({ button: 'START' }, 'Enter', t`Done`), CANCEL_HINT];

function ringHints(side: Side = 0): Hint[] {
  const keyOf = (name: string): string => `{p${side + 1}.${name}}`;
  return [
    hint('turntable', t`Arrows`, t`Choose`),
    hint(WHITE_KEYS, 'Enter', t`Add`),
    hint(BLACK_KEYS, BLACK_KEYS.map((key) => keyOf(`key${key}`)).join(', '), t`Erase`),
    hint({ button: 'START' }, keyOf('start'), t`Done`),
    CANCEL_HINT,
  ];
}

/** It answers with what is there when the time is up, and with no text if it is cancelled. */
export function textEntry(
  field: TextField,
  seconds: number | null,
  isTyped = false,
): Opener<string> {
  const { title, flag, longest, side } = field;
  const ring = [...Array.from(field.characters), ERASE, DONE];
  let text = '';
  let ringIndex = 0;

  const setText = (typed: string): void => {
    text = Array.from(typed).slice(0, longest).join('');
  };
  const pickOf = (gesture: Gesture): string | undefined => {
    if (isPressOf(gesture, ...START_INPUTS) || (isTyped && isPressOf(gesture, 'confirm')))
      return DONE;
    if (isBlackKeyPress(gesture)) return ERASE;
    return isGoOn(gesture) ? ring[ringIndex] : undefined;
  };

  return (host) => {
    const sinceUs = host.nowUs;
    return {
      timeLimit: () => ({ seconds, isShown: true, onTimeUp: () => host.close(text.trim()) }),
      view: (): TextView => ({
        name: 'text',
        title,
        flag,
        longest,
        text,
        ring,
        ringIndex,
        isTyped,
      }),
      hints: () => (isTyped ? TYPED_HINTS : ringHints(side)),
      onTyped: setText,
      onEntered(entered) {
        setText(entered);
        host.close(text.trim());
      },
      onGesture(gesture): void {
        if (isByOtherPlayer(host.model, side, gesture)) return;
        isTyped ||= isPressOf(gesture, 'type');
        if (isPressOf(gesture, 'back', 'effect')) return host.close('');

        const steps = scrollOf(gesture) || sidewaysOf(gesture);
        if (steps !== 0) host.cue('move');
        ringIndex = wrapIndex(ringIndex, steps, ring.length);

        const picked = pickOf(gesture);
        // START also leaves a result, and a second tap must not cost a guest their name.
        const isTooSoon = side !== undefined && text === '' && host.nowUs < sinceUs + REACTION_US;
        if (picked === undefined || (picked === DONE && isTooSoon)) return;
        host.cue(picked === DONE ? 'confirm' : 'change');
        if (picked === DONE) return host.close(text.trim());
        setText(picked === ERASE ? Array.from(text).slice(0, -1).join('') : text + picked);
      },
    };
  };
}

/** Asks in passing, while the asking screen's timer runs on. No text is no answer. */
export function askForText(
  context: Context,
  field: TextField,
  onText: (text: string) => void,
): void {
  // Whoever has got here by Enter or Tab has a keyboard under their hands.
  const isTyped = context.gesture !== null && isPressOf(context.gesture, 'confirm', 'type');
  context.open(
    textEntry(field, context.secondsLeft, isTyped),
    (text) => text !== '' && onText(text),
  );
}
