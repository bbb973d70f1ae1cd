import type { JSX } from 'preact';
import type { MenuView } from '../../app/shell/menu.ts';
import { sendClick } from './cabinet-context.ts';

/** A menu over a screen. `place` is a class. */
export function MenuPanel({
  title,
  place,
  rows,
  first,
  cursor,
  total,
  help,
}: MenuView & { title: string; place: string }): JSX.Element {
  return (
    <div class={`panel ${place}`} role="dialog" aria-label={title}>
      <h3>
        {title}
        {total > rows.length && (
          <small>
            {cursor + 1} / {total}
          </small>
        )}
      </h3>
      <ul role="listbox" aria-label={title}>
        {rows.map(({ label, value, isEnabled, isAdjustable }, index) => (
          <li
            key={first + index}
            class={isAdjustable ? 'adjustable' : undefined}
            role="option"
            aria-selected={first + index === cursor}
            aria-disabled={!isEnabled}
            onClick={() => sendClick({ command: 'select', item: first + index })}
          >
            <span>{label}</span>
            <span class="value">{value}</span>
          </li>
        ))}
      </ul>
      <p role="note">{help}</p>
    </div>
  );
}
