import type { JSX } from 'preact';
import type { WheelView } from '../../../app/screens/select/select-view.ts';
import { accent } from '../../parts/parts.tsx';
import { cssColour, difficultyColour, LAMP_COLOURS, PALETTE } from '../../theme/palette.ts';

const COLOURS = { folder: PALETTE.amber, missing: PALETTE.dim, course: PALETTE.magenta };

export function SongWheel({ title: shelf, scan, index, total, rows }: WheelView): JSX.Element {
  return (
    <div class="wheel">
      <p class="shelf">
        <b>{shelf}</b>
        <span role="status">{scan}</span>
        {total > 0 && `${index + 1} / ${total}`}
      </p>
      <ul role="listbox" aria-label="Songs">
        {rows.map(({ id, kind, place, badge, title, difficulty, lamp, mark }) => {
          const style = {
            ...accent(kind === 'song' ? difficultyColour(difficulty) : COLOURS[kind]),
            '--lamp': cssColour(LAMP_COLOURS[lamp]),
            '--place': place,
            '--away': Math.abs(place),
          };
          return (
            <li key={id} class={kind} role="option" aria-selected={place === 0} style={style}>
              <b>{badge}</b>
              <span>{title}</span>
              {mark && <small>{mark}</small>}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
