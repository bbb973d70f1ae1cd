import type { JSX } from 'preact';
import type { EntryView } from '../../app/screens/entry/entry.ts';
import { Header } from '../parts/header.tsx';
import { Hints } from '../parts/hints.tsx';

const CLASSES = { vacant: 'card vacant', taken: 'card', ready: 'card chosen' };

export function EntryScreen({ seats, cardPrompt }: EntryView): JSX.Element {
  return (
    <section class="stage" aria-label="Entry">
      <Header>
        <h1>Entry</h1>
      </Header>
      <div class="cards">
        {seats.map(({ label, caption, heading, text, state }) => (
          <div key={label} class={CLASSES[state]} role="group" aria-label={label}>
            <small>{caption}</small>
            <h2>{heading}</h2>
            <p>{text}</p>
          </div>
        ))}
      </div>
      <p class="card-prompt">{cardPrompt}</p>
      <Hints />
    </section>
  );
}
