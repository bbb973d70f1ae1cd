import type { JSX } from 'preact';
import type { Side } from '../../app/rules/chart/lanes.ts';
import type { PanelItem } from '../../app/select/panel.ts';

interface Props {
  readonly title: string;
  readonly items: readonly PanelItem[];
  readonly cursor: number;
  readonly side: Side;
}

export function PanelView({ title, items, cursor, side }: Props): JSX.Element {
  return (
    <div class={`panel side-${side}`} role="dialog" aria-label={title}>
      <h3>{title}</h3>
      <ul role="listbox" aria-label={title}>
        {items.map(({ label, value, select, adjust }, index) => (
          <li
            key={index}
            class={adjust && 'adjustable'}
            role="option"
            aria-selected={index === cursor}
            aria-disabled={!select && !adjust}
          >
            <span>{label}</span>
            <span class="value">{value}</span>
          </li>
        ))}
      </ul>
      <p role="note">{items[cursor]?.help}</p>
    </div>
  );
}
