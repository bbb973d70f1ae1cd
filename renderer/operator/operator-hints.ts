import type { CabinetState } from '../../app/cabinet/state.ts';
import { COMMAND_KEYS, isWhole } from '../../app/operator/mapping/lesson.ts';
import type { MenuPage } from '../../app/operator/menu.ts';
import { offersModernTiming, runningCalibration } from '../../app/operator/operator-flow.ts';
import type { OperatorScreen } from '../../app/operator/operator-screen.ts';
import { KEYBOARD_SOURCE } from '../../app/devices/keyboard/keyboard.ts';
import type { Hint } from '../screens/hints.tsx';

const BACK: Hint = { control: [1], keyboard: 'Esc', action: 'Back', command: 'back' };

const MODERN: Hint = {
  control: { button: 'VEFX' },
  keyboard: '{vefx}',
  action: 'Modern timing',
  command: 'modern',
};

const LIST_HINTS: readonly Hint[] = [
  { control: [2, 6], keyboard: 'Up / Down', action: 'Move (or turntable)' },
  { control: [3, 5], keyboard: 'Left / Right', action: 'Change' },
  { control: [7], keyboard: 'Enter', action: 'Select', command: 'select' },
  BACK,
];

const NAMING_HINTS: readonly Hint[] = [
  { control: [1, 2, 3, 4, 5, 6, 7], keyboard: '', action: 'This one is lit' },
  { control: 'turntable', keyboard: 'Up / Down', action: 'Another answer' },
  { ...BACK, control: { button: 'WAIT' }, action: 'Finish' },
];

/** While the keyboard itself is being mapped, its arrows are keys like any other. */
function lessonHints(isOfKeyboard: boolean): Hint[] {
  const { back, skip, finish } = COMMAND_KEYS;
  const keyboard = (key: string): string => (isOfKeyboard ? 'or click here' : key);
  return [
    { control: [back], keyboard: keyboard('Up'), action: 'One back', command: 'up' },
    { control: [skip], keyboard: keyboard('Down'), action: 'It has none', command: 'down' },
    { control: [finish], keyboard: 'Esc', action: 'That is all', command: 'back' },
  ];
}

export function hintsFor(
  state: CabinetState,
  screen: OperatorScreen,
  page: MenuPage,
): readonly Hint[] {
  if (screen.page === 'inputs') {
    return [{ ...BACK, control: { button: 'START + EFFECT' }, keyboard: 'hold, or Esc' }];
  }
  if (screen.page === 'learn' && screen.lesson && page.onMovement) {
    if (isWhole(screen.lesson)) return lessonHints(screen.device === KEYBOARD_SOURCE);
    return [{ ...BACK, control: { button: 'WAIT' }, action: 'Leave it as it is' }];
  }
  if (screen.page === 'name-lamps' && screen.cursor === 0) return NAMING_HINTS;
  if (runningCalibration(state)) return [{ ...BACK, control: { button: 'EFFECT' } }];
  if (page.items.length === 0) return [BACK];
  return offersModernTiming(state, screen) ? [...LIST_HINTS, MODERN] : LIST_HINTS;
}
