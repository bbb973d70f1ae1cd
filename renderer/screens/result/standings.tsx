import type { JSX } from 'preact';
import type { Standing } from '../../../app/net/link/link-news.ts';
import { tAs } from '../../../app/ui-text.ts';
import { tr } from '../../language/translate.ts';

function remarkOn({ state, isInSync }: Standing): string {
  if (!isInSync) return tr`out of sync`;
  return { playing: tr`playing`, finished: '', dropped: tr(tAs('link')`dropped`) }[state];
}

export function Standings({ standings }: { standings: readonly Standing[] }): JSX.Element {
  const ranking = standings.toSorted((a, b) => (a.place ?? 9) - (b.place ?? 9));
  const isFinal = standings.every(({ state }) => state !== 'playing');
  return (
    <table class="standings" aria-label={tr`Standings`} aria-busy={!isFinal}>
      <tbody>
        {ranking.map((standing, row) => (
          <tr key={row} class={standing.isMine ? 'mine' : undefined}>
            <td class={`place-${standing.place ?? 'none'}`}>{standing.place ?? '-'}</td>
            <th>
              {standing.name}
              <small>{remarkOn(standing)}</small>
            </th>
            <td>{standing.exScore}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
