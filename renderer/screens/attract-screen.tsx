import type { JSX } from 'preact';
import type { AttractView } from '../../app/screens/attract/attract.ts';
import { tr } from '../language/translate.ts';
import { Credits } from '../parts/header.tsx';
import { Hints } from '../parts/hints.tsx';
import { Logo } from '../parts/parts.tsx';

export function AttractScreen({
  page,
  heading,
  invitation,
  credits,
  ranking,
}: AttractView): JSX.Element {
  const invite = (
    <div class="invitation">
      <b>{invitation}</b>
      <Credits label={credits} />
    </div>
  );

  switch (page) {
    case 'title':
      return (
        <section class="stage title" aria-label={tr`Title`}>
          <div class="record" />
          <h1>
            <Logo />
            <small>{tr(heading)}</small>
          </h1>
          {invite}
          <Hints />
        </section>
      );
    case 'demo':
      return (
        <section class="demo" aria-label={tr`Demo play`}>
          {invite}
        </section>
      );
    case 'ranking':
      return (
        <section class="stage ranking" aria-label={tr`Ranking`}>
          <header>
            <h1>{tr(heading)}</h1>
            <p>{tr`Best EX scores, added up`}</p>
          </header>
          <table>
            <tbody>
              {ranking.map(({ place, name, exScore, chartCount }) => (
                <tr key={name} class={`place-${place}`}>
                  <td>{place}</td>
                  <th>{name}</th>
                  <td>{chartCount === 1 ? tr`1 chart` : tr`${chartCount} charts`}</td>
                  <td>{exScore}</td>
                </tr>
              ))}
            </tbody>
          </table>
          {invite}
        </section>
      );
  }
}
