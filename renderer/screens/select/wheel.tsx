import type { JSX } from 'preact';
import type { WheelView } from '../../../app/screens/select/select-view.ts';
import { tr } from '../../language/translate.ts';

export function ShelfHeading({ title, scan, index, total }: WheelView): JSX.Element {
  return (
    <p class="shelf">
      <b>{tr(title)}</b>
      <span role="status">{tr(scan)}</span>
      {total > 0 && `${index + 1} / ${total}`}
    </p>
  );
}

/** The rows that `wheel-scene.ts` draws, for screen readers and tests. */
export function WheelRows({ rows }: WheelView): JSX.Element {
  return (
    <ul class="wheel" role="listbox" aria-label={tr`Songs`}>
      {rows.map(({ id, place, badge, title, mark }) => (
        <li key={id} role="option" aria-selected={place === 0}>
          <b>{badge}</b>
          <span>{tr(title)}</span>
          {mark && <small>{tr(mark)}</small>}
        </li>
      ))}
    </ul>
  );
}
