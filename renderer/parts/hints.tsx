import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { ALL_KEYS, type Control } from '../../app/shell/hints.ts';
import { tr } from '../language/translate.ts';
import { CabinetContext, sendClick } from './cabinet-context.ts';

function ControlIcon({ control }: { control: Control }): JSX.Element {
  if (control === 'turntable')
    return <span class="platter-icon" role="img" aria-label={tr`Turntable`} />;
  if ('button' in control) return <span class="button-icon">{control.button}</span>;

  return (
    <span class="keys-icon" role="img" aria-label={tr`Key ${control.join(', ')}`}>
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
          key={tr(action)}
          onClick={() => command && sendClick({ command })}
        >
          <ControlIcon control={control} />
          <div>
            <b>{tr(action)}</b>
            <small>{tr(keyboard)}</small>
          </div>
        </div>
      ))}
    </footer>
  );
}
