import type { JSX } from 'preact';
import type { CabinetState } from '../../app/cabinet/state.ts';
import { wrapIndex } from '../../app/cycle.ts';
import type { WheelRow } from '../../app/model/library/wheel.ts';
import { scanLabel } from '../../app/operator/pages/library-pages.ts';
import { listOf } from '../../app/select/picking.ts';
import { chartOfSong, ROWS_IN_VIEW } from '../../app/select/wheel-state.ts';
import { cssColour, difficultyColour, LAMP_COLOURS, PALETTE } from '../palette.ts';
import { accent } from '../screens/parts.tsx';

interface Look {
  readonly badge: string;
  readonly title: string;
  readonly colour: number;
  readonly lamp: keyof typeof LAMP_COLOURS;
  readonly mark?: string;
}

function lookOf(row: WheelRow, { wheel, screen, lists }: CabinetState): Look {
  switch (row.kind) {
    case 'folder':
      return { badge: '', title: row.title, colour: PALETTE.amber, lamp: 'no-play' };
    case 'missing':
      return {
        badge: '-',
        title: row.title,
        colour: PALETTE.dim,
        lamp: 'no-play',
        mark: 'Missing',
      };
    case 'course': {
      const lamp = row.best ? (row.best.isPassed ? 'normal' : 'failed') : 'no-play';
      const mark = row.stages.some(({ chart }) => !chart) ? 'Missing' : undefined;
      return {
        badge: `${row.stages.length}x`,
        title: row.name,
        colour: PALETTE.magenta,
        lamp,
        mark,
      };
    }
    case 'song': {
      const { info, best, sha256 } = chartOfSong(row, wheel);
      const picking = screen.name === 'select' ? screen.picking : null;
      const picked = picking ? listOf(lists, picking.list).charts : [];
      const place = picked.findIndex((chart) => chart.sha256 === sha256) + 1;
      return {
        badge: String(info.level || '?'),
        title: row.title,
        colour: difficultyColour(info.difficulty),
        lamp: best?.lamp ?? 'no-play',
        mark: place > 0 ? `No. ${place}` : row.isFavourite ? '★' : undefined,
      };
    }
  }
}

/** A short list is shown as it is, and a long one as a ring. */
function placesInView(index: number, total: number): number[] {
  const places = Array.from({ length: ROWS_IN_VIEW }, (_, at) => at - (ROWS_IN_VIEW - 1) / 2);
  if (total > places.length) return places;
  return places.filter((place) => index + place >= 0 && index + place < total);
}

export function Wheel({ state }: { state: CabinetState }): JSX.Element {
  const { wheel, wheelPage, library } = state;
  const { total = 0, rows = {} } = wheelPage ?? {};

  return (
    <div class="wheel">
      <p class="shelf">
        <b>{wheel.title}</b>
        <span role="status">{scanLabel(library)}</span>
        {total > 0 && `${wheel.index + 1} / ${total}`}
      </p>
      <ul role="listbox" aria-label="Songs">
        {placesInView(wheel.index, total).map((place) => {
          const row = rows[wrapIndex(wheel.index, place, total)];
          if (!row) return null;

          const { badge, title, colour, lamp, mark } = lookOf(row, state);
          const style = {
            ...accent(colour),
            '--lamp': cssColour(LAMP_COLOURS[lamp]),
            '--place': place,
            '--away': Math.abs(place),
          };
          return (
            <li
              key={row.id}
              class={row.kind}
              role="option"
              aria-selected={place === 0}
              style={style}
            >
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
