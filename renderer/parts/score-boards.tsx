import type { JSX } from 'preact';
import type { ScoreBoard } from '../../app/model/records/score-board.ts';
import { tr } from '../language/translate.ts';

export function Boards({ boards }: { boards: readonly ScoreBoard[] }): JSX.Element {
  return (
    <div class="boards">
      {boards.map(({ title, rows }) => (
        <table key={tr(title)}>
          <caption>{tr(title)}</caption>
          <tbody>
            {rows.map(({ place, name, exScore, isOwn }, index) => (
              <tr key={index} class={isOwn ? 'own' : undefined}>
                <td>{place}</td>
                <th>
                  <bdi>{name}</bdi>
                </th>
                <td>{exScore}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </div>
  );
}
