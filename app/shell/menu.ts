// The one menu: the operator's pages, the song menu, and each player's options.
import { clamp } from '../clamp.ts';
import { wrapIndex } from '../cycle.ts';
import type { CueName } from '../devices/sound/output.ts';
import type { Dial } from '../model/settings/declaration.ts';
import { english, t, type UiText } from '../ui-text.ts';
import { hint } from './hints.ts';
import type { MenuCommand } from './menu-controls.ts';
import type { Context } from './screen.ts';

/** An item with nothing to do is dimmed, and its help says why. */
export interface MenuItem {
  readonly label: UiText;
  readonly value?: UiText;
  readonly help: UiText;
  readonly select?: () => void;
  readonly adjust?: (steps: number) => void;
  /** Selecting it makes this sound, in place of the usual one. */
  readonly cue?: CueName;
}

export interface MenuView {
  /** Those around the cursor, from the item at `first`. */
  readonly rows: readonly {
    readonly label: UiText;
    readonly value: UiText | undefined;
    readonly isEnabled: boolean;
    readonly isAdjustable: boolean;
    readonly isSelectable: boolean;
    readonly help: UiText;
  }[];
  readonly first: number;
  readonly total: number;
  readonly cursor: number;
  readonly help: UiText;
}

export const MOVE_HINTS = [
  hint([2, 6], t`Up / Down`, t`Move (or turntable)`),
  hint([3, 5], t`Left / Right`, t`Change`),
];
export const SELECT_HINT = hint([7], 'Enter', t`Select`, 'select');

/** A cursor on a list of items, which are made afresh from the model each time. */
export class Menu {
  #cursor = 0;
  /** Of the item under the cursor, which the cursor follows when others come and go. */
  #label: string | undefined;

  get cursor(): number {
    return this.#cursor;
  }

  moveTo(items: readonly MenuItem[], place: number): void {
    const item = items[place];
    if (item) [this.#cursor, this.#label] = [place, english(item.label)];
  }

  obey(context: Context, items: readonly MenuItem[], command: MenuCommand): void {
    const place = this.#placeIn(items);
    const item = items[place];
    if (!item) return;
    this.moveTo(items, place);

    if (command === 'up' || command === 'down') {
      context.cue('move');
      this.moveTo(items, wrapIndex(place, command === 'up' ? -1 : 1, items.length));
    } else if (command === 'select' && (item.select ?? item.cue)) {
      context.cue(item.cue ?? 'change');
      item.select?.();
    } else if (item.adjust && ['less', 'more', 'select'].includes(command)) {
      context.cue('change');
      item.adjust(command === 'less' ? -1 : 1);
    }
  }

  view(items: readonly MenuItem[], mostRows: number): MenuView {
    const cursor = this.#placeIn(items);
    const first = clamp(cursor - Math.floor(mostRows / 2), 0, Math.max(0, items.length - mostRows));
    const rows = items
      .slice(first, first + mostRows)
      .map(({ label, value, help, select, adjust, cue }) => ({
        label,
        value,
        isEnabled: Boolean(select ?? adjust ?? cue),
        isAdjustable: Boolean(adjust),
        isSelectable: Boolean(select ?? cue),
        help,
      }));
    return { rows, first, total: items.length, cursor, help: items[cursor]?.help ?? '' };
  }

  #placeIn(items: readonly MenuItem[]): number {
    const isOurs = (item: MenuItem | undefined): boolean =>
      item !== undefined && english(item.label) === this.#label;
    const found = isOurs(items[this.#cursor]) ? this.#cursor : items.findIndex(isOurs);
    if (found >= 0) this.#cursor = found;
    return Math.max(0, Math.min(this.#cursor, items.length - 1));
  }
}

export function dialItem<Value>(
  { label = '', help = '' }: Partial<MenuItem>,
  dial: Dial<Value>,
  value: Value,
  set: (value: Value) => void,
): MenuItem {
  return {
    label,
    help,
    value: dial.nameOf(value),
    adjust: (steps) => set(dial.turn(value, steps)),
  };
}

/** The item as it is, or dimmed for a reason why it would have no effect. */
export function unless(
  reason: UiText | false | undefined,
  item: MenuItem,
  value: UiText | undefined = item.value && '-',
): MenuItem {
  return reason ? { label: item.label, value, help: reason } : item;
}
