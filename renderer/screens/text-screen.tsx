import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { wrapIndex } from '../../app/cycle.ts';
import type { TextView } from '../../app/shell/text-entry.ts';
import { tr } from '../language/translate.ts';
import { Header } from '../parts/header.tsx';
import { Hints } from '../parts/hints.tsx';

const RING_REACH = 6;

export function TextScreen({
  title,
  flag,
  longest,
  text,
  ring,
  ringIndex,
  isTyped,
}: TextView): JSX.Element {
  const places = Array.from({ length: 2 * RING_REACH + 1 }, (_, index) => index - RING_REACH);

  return (
    <section class="stage text-entry" aria-label={tr(title)} onMouseDown={keepFocus}>
      <Header flag={flag}>
        <h1>{tr(title)}</h1>
      </Header>
      {isTyped ? (
        <Field text={text} longest={longest} />
      ) : (
        <p class="field" role="textbox">
          {text}
        </p>
      )}
      <ul class="ring" role="listbox" aria-label={tr`Characters`}>
        {places.map((place) => {
          const index = wrapIndex(ringIndex, place, ring.length);
          const style = { '--place': place, '--away': Math.abs(place) };
          return (
            <li key={index} role="option" aria-selected={place === 0} style={style}>
              {ring[index] === ' ' ? 'SPC' : ring[index]}
            </li>
          );
        })}
      </ul>
      <p class="aside">{!isTyped && tr`Tab lets you type on a keyboard`}</p>
      <Hints />
    </section>
  );
}

/** A stray click must not take the keyboard away from the field. */
function keepFocus(event: MouseEvent): void {
  if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
}

/** A real field, for pasting and for input methods. */
function Field({ text, longest }: Pick<TextView, 'text' | 'longest'>): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const typed = useRef(new Set<string>());

  useLayoutEffect(() => field.current?.focus(), []);
  // The echo of a keystroke may come after the next one, so only other text is taken over.
  useLayoutEffect(() => {
    if (!field.current || typed.current.has(text)) return;
    field.current.value = text;
    typed.current.clear();
  }, [text]);

  return (
    <input
      ref={field}
      class="field"
      maxLength={longest}
      onInput={({ currentTarget: { value } }) => {
        typed.current.add(value);
        vblank.send({ kind: 'typed', text: value });
      }}
    />
  );
}
