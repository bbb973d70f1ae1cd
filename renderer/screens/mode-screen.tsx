import type { JSX } from 'preact';
import type { ModeView } from '../../app/screens/mode/mode.ts';
import { Header } from '../parts/header.tsx';
import { Hints } from '../parts/hints.tsx';

export function ModeScreen({ modes, styles }: ModeView): JSX.Element {
  return (
    <section class="stage" aria-label="Mode select">
      <Header>
        <h1>Mode</h1>
      </Header>
      <ul class="cards" role="listbox" aria-label="Modes">
        {modes.map(({ mode, headline, text, price, isChosen }) => (
          <li
            key={mode}
            class={isChosen ? 'card chosen' : 'card'}
            role="option"
            aria-selected={isChosen}
          >
            <small>{headline}</small>
            <h2>{mode}</h2>
            <p>{text}</p>
            {price && <b class="price">{price}</b>}
          </li>
        ))}
      </ul>
      {styles.length > 0 && (
        <ul class="styles" role="listbox" aria-label="Style">
          {styles.map(({ label, isChosen }) => (
            <li key={label} role="option" aria-selected={isChosen}>
              {label}
            </li>
          ))}
        </ul>
      )}
      <Hints />
    </section>
  );
}
