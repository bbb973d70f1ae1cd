import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { MenuCommand } from '../../app/cabinet/menu-controls.ts';
import { withKeyNames } from '../../app/devices/keyboard/key-names.ts';
import type { Mappings } from '../../app/devices/mapping/mappings.ts';

/** A cabinet control: some of the seven keys, the turntable, or a button by its name. */
export type Control = readonly number[] | 'turntable' | { readonly button: string };

export interface Hint {
  readonly control: Control;
  /** The same on a keyboard. `{effect}` stands for the key that is mapped to that input. */
  readonly keyboard: string;
  readonly action: string;
  /** What a click on it does. */
  readonly command?: MenuCommand;
}

export const MappingsContext = createContext<Mappings>({});

export const SEVEN_KEY_NAMES =
  '{p1.key1} {p1.key2} {p1.key3} {p1.key4} {p1.key5} {p1.key6} {p1.key7}';
export const WHITE_KEYS = [1, 3, 5, 7];
export const BLACK_KEYS = [2, 4, 6];

export const OPERATOR_HINT: Hint = {
  control: { button: 'START + EFFECT' },
  keyboard: 'hold, or F1',
  action: 'Operator',
};

function ControlIcon({ control }: { control: Control }): JSX.Element {
  if (control === 'turntable')
    return <span class="platter-icon" role="img" aria-label="Turntable" />;
  if ('button' in control) return <span class="button-icon">{control.button}</span>;

  return (
    <span class="keys-icon" role="img" aria-label={`Key ${control.join(', ')}`}>
      {[1, 2, 3, 4, 5, 6, 7].map((key) => (
        <i key={key} class={control.includes(key) ? 'lit' : undefined} />
      ))}
    </span>
  );
}

/** The strip at the foot of every screen that says which buttons do what. */
export function Hints({
  hints,
  onPick,
}: {
  hints: readonly Hint[];
  onPick?: (command: MenuCommand) => void;
}): JSX.Element {
  const mappings = useContext(MappingsContext);
  return (
    <footer class="hints">
      {hints.map(({ control, keyboard, action, command }) => (
        <div
          class={command ? 'hint clickable' : 'hint'}
          key={action}
          onClick={() => command && onPick?.(command)}
        >
          <ControlIcon control={control} />
          <div>
            <b>{action}</b>
            <small>{withKeyNames(keyboard, mappings)}</small>
          </div>
        </div>
      ))}
    </footer>
  );
}
