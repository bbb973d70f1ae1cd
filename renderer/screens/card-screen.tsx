import type { JSX } from 'preact';
import type { CardScreen as Card } from '../../app/cabinet/screens.ts';
import type { CabinetState } from '../../app/cabinet/state.ts';
import { readerKindOf } from '../../app/cards/card-state.ts';
import { DIGIT_COUNT } from '../../app/cards/pin-entry.ts';
import { sideLabel } from '../../app/model/players/player.ts';
import { PIN_LENGTH } from '../../app/net/scores/api.ts';
import { Header } from './header.tsx';
import { Hints, type Hint } from './hints.tsx';

const PROMPTS = {
  waiting: 'One moment',
  pin: 'Enter your PIN',
  choose: 'New card: choose a PIN',
  repeat: 'The same PIN again',
} as const;

const HINTS: readonly Hint[] = [
  { control: [1, 2, 3, 4, 5, 6, 7], keyboard: 'Keypad, 0 to 9', action: 'Digits 1 to 7' },
  { control: 'turntable', keyboard: 'Arrows', action: 'Any digit' },
  { control: { button: 'START' }, keyboard: 'Enter', action: 'Add it' },
  { control: { button: 'VEFX' }, keyboard: 'Backspace', action: 'Erase' },
  { control: { button: 'EFFECT' }, keyboard: 'Esc', action: 'Cancel' },
];

export function CardScreen({ state, screen }: { state: CabinetState; screen: Card }): JSX.Element {
  const { side, step, digits, dial } = screen;
  const isHeld = readerKindOf(state) === 'slotted';
  return (
    <section class="stage card-pin" aria-label="Card">
      <Header state={state} flag={sideLabel(side)} tags={[isHeld && 'The slot holds your card']}>
        <h1>Card</h1>
      </Header>
      <h2>{PROMPTS[step]}</h2>
      <div
        class="digits"
        role="progressbar"
        aria-valuenow={digits.length}
        aria-valuemax={PIN_LENGTH}
      >
        {Array.from({ length: PIN_LENGTH }, (_, place) => (
          <i key={place} class={place < digits.length ? 'lit' : undefined} />
        ))}
      </div>
      <ul class="styles dial" role="listbox" aria-label="Digits">
        {Array.from({ length: DIGIT_COUNT }, (_, digit) => (
          <li key={digit} role="option" aria-selected={digit === dial}>
            {digit}
          </li>
        ))}
      </ul>
      <Hints hints={HINTS} />
    </section>
  );
}
