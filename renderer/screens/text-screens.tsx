import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PinScreen as Pin, TextScreen as Text } from '../../app/cabinet/screens.ts';
import type { CabinetState } from '../../app/cabinet/state.ts';
import { ringOf, TEXT_FIELDS } from '../../app/cabinet/text-entry.ts';
import { wrapIndex } from '../../app/cycle.ts';
import { sideLabel } from '../../app/model/players/player.ts';
import { PIN_LENGTH } from '../../app/net/scores/api.ts';
import { Header } from './header.tsx';
import { BLACK_KEYS, Hints, SEVEN_KEY_NAMES, WHITE_KEYS, type Hint } from './hints.tsx';

const RING_REACH = 6;

const CANCEL: Hint = { control: { button: 'EFFECT' }, keyboard: 'Esc', action: 'Cancel' };

const RING_HINTS: readonly Hint[] = [
  { control: 'turntable', keyboard: 'Arrows', action: 'Choose' },
  { control: WHITE_KEYS, keyboard: 'Enter', action: 'Add' },
  { control: BLACK_KEYS, keyboard: '{p1.key2}, {p1.key4}, {p1.key6}', action: 'Erase' },
  { control: { button: 'START' }, keyboard: '{p1.start}', action: 'Done' },
  CANCEL,
];

const TYPED_HINTS: readonly Hint[] = [
  { control: { button: 'START' }, keyboard: 'Enter', action: 'Done' },
  CANCEL,
];

interface TextProps {
  readonly state: CabinetState;
  readonly screen: Text;
  readonly onTyped: (text: string) => void;
}

export function TextScreen({ state, screen, onTyped }: TextProps): JSX.Element {
  const { purpose, text, isTyped } = screen;
  const { title, longest } = TEXT_FIELDS[purpose.kind];
  const ring = ringOf(screen);
  const places = Array.from({ length: 2 * RING_REACH + 1 }, (_, index) => index - RING_REACH);
  const asked = purpose.kind === 'guest-name' && `${sideLabel(purpose.side)}, for the ranking`;

  return (
    <section class="stage text-entry" aria-label={title} onMouseDown={keepFocus}>
      <Header state={state} flag={asked}>
        <h1>{title}</h1>
      </Header>
      {isTyped ? (
        <Field text={text} longest={longest} onTyped={onTyped} />
      ) : (
        <p class="field" role="textbox">
          {text}
        </p>
      )}
      <ul class="ring" role="listbox" aria-label="Characters">
        {places.map((place) => {
          const index = wrapIndex(screen.ringIndex, place, ring.length);
          const style = { '--place': place, '--away': Math.abs(place) };
          return (
            <li key={index} role="option" aria-selected={place === 0} style={style}>
              {ring[index] === ' ' ? 'SPC' : ring[index]}
            </li>
          );
        })}
      </ul>
      <p class="aside">{!isTyped && 'Tab lets you type on a keyboard'}</p>
      <Hints hints={isTyped ? TYPED_HINTS : RING_HINTS} />
    </section>
  );
}

/** A stray click must not take the keyboard away from the field. */
function keepFocus(event: MouseEvent): void {
  if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
}

/** A real field, for pasting and for input methods. */
function Field({
  text,
  longest,
  onTyped,
}: Pick<TextProps, 'onTyped'> & { text: string; longest: number }): JSX.Element {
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
        onTyped(value);
      }}
    />
  );
}

const PIN_TITLES = { unlock: 'Operator PIN', choose: 'New PIN', repeat: 'The same again' } as const;

const PIN_HINTS: readonly Hint[] = [
  { control: [1, 2, 3, 4, 5, 6, 7], keyboard: SEVEN_KEY_NAMES, action: 'Digits 1 to 7' },
  CANCEL,
];

export function PinScreen({ screen: { purpose, digits } }: { screen: Pin }): JSX.Element {
  return (
    <section class="stage service pin" aria-label={PIN_TITLES[purpose]}>
      <h1>{PIN_TITLES[purpose]}</h1>
      <div class="taps" role="progressbar" aria-valuenow={digits.length} aria-valuemax={PIN_LENGTH}>
        {Array.from({ length: PIN_LENGTH }, (_, digit) => (
          <i key={digit} class={digit < digits.length ? 'lit' : undefined} />
        ))}
      </div>
      <Hints hints={PIN_HINTS} />
    </section>
  );
}
