import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { ALL_KEYS, type Control } from '../../app/shell/hints.ts';
import { CabinetContext, sendClick } from './cabinet-context.ts';

function ControlIcon({ control }: { control: Control }): JSX.Element {
  if (control === 'turntable')
    return <span class="platter-icon" role="img" aria-label="Turntable" />;
  if ('button' in control) return <span class="button-icon">{control.button}</span>;

  return (
    <span class="keys-icon" role="img" aria-label={`Key ${control.join(', ')}`}>
      {ALL_KEYS.map((key) => (
        <i key={key} class={control.includes(key) ? 'lit' : undefined} />
      ))}
    </span>
  );
}

/** The strip at the foot of every screen that says which buttons do what. */
export function Hints(): JSX.Element {
  const { hints } = useContext(CabinetContext);
  return (
    <footer class="hints">
      {hints.map(({ control, keyboard, action, command }) => (
        <div
          class={command ? 'hint clickable' : 'hint'}
          key={action}
          onClick={() => command && sendClick({ command })}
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
