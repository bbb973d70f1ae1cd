import type { JSX } from 'preact';
import type { ModeView } from '../../app/screens/mode/mode.ts';
import { tr } from '../language/translate.ts';
import { Header } from '../parts/header.tsx';
import { Hints } from '../parts/hints.tsx';

export function ModeScreen({ modes, styles }: ModeView): JSX.Element {
  return (
    <section class="stage" aria-label={tr`Mode select`}>
      <Header>
        <h1>{tr`Mode`}</h1>
      </Header>
      <ul class="cards" role="listbox" aria-label={tr`Modes`}>
        {modes.map(({ mode, headline, text, price, isChosen }) => (
          <li
            key={mode}
            class={isChosen ? 'card chosen' : 'card'}
            role="option"
            aria-selected={isChosen}
          >
            <small>{tr(headline)}</small>
            <h2>{mode}</h2>
            <p>{tr(text)}</p>
            {price && <b class="price">{tr(price)}</b>}
          </li>
        ))}
      </ul>
      {styles.length > 0 && (
        <ul class="styles" role="listbox" aria-label={tr`Style`}>
          {styles.map(({ label, isChosen }) => (
            <li key={tr(label)} role="option" aria-selected={isChosen}>
              {tr(label)}
            </li>
          ))}
        </ul>
      )}
      <Hints />
    </section>
  );
}
