import type { JSX } from 'preact';
import type { MenuView } from '../../app/shell/menu.ts';
import type { UiText } from '../../app/ui-text.ts';
import { tr } from '../language/translate.ts';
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
}: MenuView & { title: UiText; place: string }): JSX.Element {
  return (
    <div class={`panel ${place}`} role="dialog" aria-label={tr(title)}>
      <h3>
        {tr(title)}
        {total > rows.length && (
          <small>
            {cursor + 1} / {total}
          </small>
        )}
      </h3>
      <ul role="listbox" aria-label={tr(title)}>
        {rows.map(({ label, value, isEnabled, isAdjustable }, index) => (
          <li
            key={first + index}
            class={isAdjustable ? 'adjustable' : undefined}
            role="option"
            aria-selected={first + index === cursor}
            aria-disabled={!isEnabled}
            onClick={() => sendClick({ command: 'select', item: first + index })}
          >
            <span>{tr(label)}</span>
            <span class="value">{tr(value)}</span>
          </li>
        ))}
      </ul>
      <p role="note">{tr(help)}</p>
    </div>
  );
}
