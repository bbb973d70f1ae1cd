import type { JSX } from 'preact';
import type { EntryView } from '../../app/screens/entry/entry.ts';
import { tr } from '../language/translate.ts';
import { Header } from '../parts/header.tsx';
import { Hints } from '../parts/hints.tsx';

const CLASSES = { vacant: 'card vacant', taken: 'card', ready: 'card chosen' };

export function EntryScreen({ seats, cardPrompt }: EntryView): JSX.Element {
  return (
    <section class="stage" aria-label={tr`Entry`}>
      <Header>
        <h1>{tr`Entry`}</h1>
      </Header>
      <div class="cards">
        {seats.map(({ label, caption, heading, text, state }) => (
          <div key={label} class={tr(CLASSES[state])} role="group" aria-label={label}>
            <small>{tr(caption)}</small>
            <h2>{tr(heading)}</h2>
            <p>{tr(text)}</p>
          </div>
        ))}
      </div>
      <p class="card-prompt">{tr(cardPrompt)}</p>
      <Hints />
    </section>
  );
}
