// A list that players work over the song wheel: their options, or the song menu.
import { isStart, isStroke, keyNumberOf } from '../devices/input/controls.ts';
import type { Context } from '../cabinet/events.ts';
import type { SelectScreen } from '../cabinet/screens.ts';
import type { CabinetState } from '../cabinet/state.ts';
import { wrapIndex } from '../cycle.ts';
import type { Gesture } from '../devices/input/gestures.ts';
import { menuCommandOf } from '../cabinet/menu-controls.ts';

/** An item with neither action is dimmed, and its help says why. */
export interface PanelItem {
  readonly label: string;
  readonly value?: string;
  readonly help: string;
  readonly select?: (context: Context, gesture: Gesture) => CabinetState;
  readonly adjust?: (steps: number, context: Context) => CabinetState;
}

export interface Panel {
  readonly items: readonly PanelItem[];
  readonly cursor: number;
  screenAt(cursor: number): SelectScreen;
  /** A panel without this closes when START is let go, and its key 1 is one more "less". */
  readonly closed?: SelectScreen;
}

/** The keys are those of the operator menu. */
export function workPanel(
  state: CabinetState,
  gesture: Gesture,
  context: Context,
  panel: Panel,
): CabinetState {
  const { items, cursor, closed } = panel;
  // These may be on their way to opening the operator menu.
  if (isStart(gesture.input) || gesture.input === 'service') return state;

  const isLess = !closed && isStroke(gesture) && keyNumberOf(gesture) === 1;
  const command = isLess ? 'less' : menuCommandOf(gesture);
  const item = items[cursor];

  switch (command) {
    case 'up':
    case 'down':
      context.run({ kind: 'cue', cue: 'move' });
      return {
        ...state,
        screen: panel.screenAt(wrapIndex(cursor, command === 'up' ? -1 : 1, items.length)),
      };
    case 'less':
    case 'more':
    case 'select': {
      const chosen = command === 'select' && item?.select?.(context, gesture);
      const changed = chosen || item?.adjust?.(command === 'less' ? -1 : 1, context);
      if (changed) context.run({ kind: 'cue', cue: 'change' });
      return changed ?? state;
    }
    case 'back':
      if (closed) context.run({ kind: 'cue', cue: 'back' });
      return closed ? { ...state, screen: closed } : state;
    default:
      return state;
  }
}
