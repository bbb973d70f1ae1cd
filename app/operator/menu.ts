import { among, onOrOff, ranging, type Dial, type KeysOf } from '../cabinet/dial.ts';
import type { Effect } from '../cabinet/events.ts';
import type { MenuCommand } from '../cabinet/menu-controls.ts';
import type { ListId } from '../cabinet/screens.ts';
import type { CabinetState } from '../cabinet/state.ts';
import type { Range } from '../clamp.ts';
import type { CabinetInput } from '../devices/input/cabinet-input.ts';
import type { Lists } from '../model/library/lists.ts';
import type { Movement } from '../devices/mapping/movement.ts';
import type { MappingChanges } from '../devices/mapping/mappings.ts';
import type { PlayerProfile } from '../model/players/player.ts';
import type { Settings } from '../model/settings/settings.ts';
import type { TextSetting } from '../model/settings/text-settings.ts';
import type { OperatorScreen, PageId } from './operator-screen.ts';

/** What an item does, as data. The parts are applied in this order. */
export interface MenuAction {
  readonly settings?: Partial<Settings>;
  readonly mappings?: MappingChanges;
  readonly lists?: Lists;
  readonly roster?: readonly PlayerProfile[];
  readonly screen?: Partial<OperatorScreen>;
  readonly effect?: Effect;
  readonly go?: PageId | 'back' | 'monitor-check';
  /** A screen that comes back to this page. */
  readonly open?:
    | { readonly kind: 'pin' }
    | { readonly kind: 'picking'; readonly list: ListId }
    | {
        readonly kind: 'text';
        readonly purpose: 'new-profile' | 'new-course' | 'table-url' | TextSetting;
      };
}

export interface MenuItem {
  readonly label: string;
  readonly value?: string;
  /** An item with neither of the two actions is dimmed, and this says why. */
  readonly help: string;
  readonly select?: MenuAction;
  readonly adjust?: (steps: number) => MenuAction;
}

export type Fact = readonly [label: string, value: string];

export interface MenuPage {
  readonly title: string;
  readonly items: readonly MenuItem[];
  readonly facts?: readonly Fact[];
  readonly warning?: string;

  /** Gets a press before it counts as a command, and keeps it by returning an action. */
  readonly onPress?: (input: CabinetInput) => MenuAction | undefined;
  /** For a page that is not a list. `item` is what was clicked on, if anything. */
  readonly onCommand?: (command: MenuCommand, item?: number) => MenuAction | undefined;
  /** While a page has this, the device in hand is watched and does not work the menu. */
  readonly onMovement?: (movement: Movement) => MenuAction | undefined;
  /** The output of the device in hand that is lit alone. */
  readonly litOutput?: string;
  /** What happens once the page has been left alone for so long. */
  readonly timeout?: { readonly afterUs: number; readonly action: MenuAction };
}

export type PageBuilder = (state: CabinetState, screen: OperatorScreen) => MenuPage;

export const BACK: MenuItem = {
  label: 'Back',
  help: 'Returns to the page before.',
  select: { go: 'back' },
};

export function link(label: string, page: PageId, help: string, value?: string): MenuItem {
  return { label, value, help, select: { go: page } };
}

/** An item that asks before it acts. */
export function confirmed(title: string, warning: string, action: MenuAction): MenuItem {
  return {
    label: title,
    help: `${warning} It asks first.`,
    select: { screen: { question: { title, warning, action } }, go: 'confirm' },
  };
}

type Wording = Pick<MenuItem, 'label' | 'help'>;

function itemOf({ value, turn }: Dial<Settings>, wording: Wording): MenuItem {
  return { ...wording, value, adjust: (steps) => ({ settings: turn(steps) }) };
}

export function choice<Key extends keyof Settings>(
  settings: Settings,
  key: Key,
  wording: Wording,
  choices: readonly Settings[Key][],
  nameOf: (value: Settings[Key]) => string,
): MenuItem {
  return itemOf(among(settings, key, choices, nameOf), wording);
}

export function toggle(
  settings: Settings,
  key: KeysOf<Settings, boolean>,
  wording: Wording,
): MenuItem {
  return itemOf(onOrOff(settings, key), wording);
}

export function slider(
  settings: Settings,
  key: KeysOf<Settings, number>,
  wording: Wording,
  range: Range,
  nameOf: (value: number) => string,
): MenuItem {
  return itemOf(ranging(settings, key, range, nameOf), wording);
}

/** Selecting it asks for the text, and changing it clears it. */
export function typed(
  settings: Settings,
  key: TextSetting,
  { label, help }: Wording,
  shown = settings[key],
): MenuItem {
  const select = { open: { kind: 'text', purpose: key } } as const;
  if (settings[key] === null || shown === null) return { label, value: 'None', help, select };

  const adjust = (): MenuAction => ({ settings: { [key]: null } });
  return { label, value: shown, help: `${help} Change clears it.`, select, adjust };
}

/** The item as it is, or dimmed with the reason why it would have no effect. */
export function onlyIf(applies: boolean, item: MenuItem, reason: string, value = '-'): MenuItem {
  return applies ? item : { label: item.label, value, help: reason };
}
