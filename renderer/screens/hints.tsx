import type { JSX } from 'preact';
import type { MenuCommand } from '../../app/cabinet/menu-controls.ts';

/** A cabinet control: some of the seven keys, the turntable, or a button by its name. */
export type Control = readonly number[] | 'turntable' | { readonly button: string };

export interface Hint {
  readonly control: Control;
  /** The same on a keyboard. */
  readonly keyboard: string;
  readonly action: string;
  /** What a click on it does. */
  readonly command?: MenuCommand;
}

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
            <small>{keyboard}</small>
          </div>
        </div>
      ))}
    </footer>
  );
}
