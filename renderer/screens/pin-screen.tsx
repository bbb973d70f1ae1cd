import type { JSX } from 'preact';
import { sideLabel } from '../../app/model/players/player.ts';
import { PIN_LENGTH } from '../../app/net/scores/api.ts';
import { DIGIT_COUNT, type PinView } from '../../app/shell/pin-entry.ts';
import { tr } from '../language/translate.ts';
import { Header } from '../parts/header.tsx';
import { Hints } from '../parts/hints.tsx';
import { Dots } from '../parts/parts.tsx';

export function PinScreen({ prompt, card, digitCount, dial }: PinView): JSX.Element {
  if (!card) {
    return (
      <section class="stage service pin" aria-label={tr(prompt)}>
        <h1>{tr(prompt)}</h1>
        <Dots kind="taps" count={digitCount} total={PIN_LENGTH} />
        <Hints />
      </section>
    );
  }
  return (
    <section class="stage card-pin" aria-label={tr`Card`}>
      <Header flag={sideLabel(card.side)} tags={[card.isHeld && tr`The slot holds your card`]}>
        <h1>{tr`Card`}</h1>
      </Header>
      <h2>{tr(prompt)}</h2>
      <Dots kind="digits" count={digitCount} total={PIN_LENGTH} />
      <ul class="styles dial" role="listbox" aria-label={tr`Digits`}>
        {Array.from({ length: DIGIT_COUNT }, (_, digit) => (
          <li key={digit} role="option" aria-selected={digit === dial}>
            {digit}
          </li>
        ))}
      </ul>
      <Hints />
    </section>
  );
}
