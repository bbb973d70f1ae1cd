import type { JSX } from 'preact';
import type { GameOverView } from '../../app/screens/game-over/game-over.ts';
import { Facts } from '../parts/parts.tsx';

export function GameOverScreen({ totals, holdsCard }: GameOverView): JSX.Element {
  return (
    <section class="stage game-over" aria-label="Game over">
      <h1>Game over</h1>
      <Facts kind="figures" facts={totals} />
      <p>Thank you for playing</p>
      {holdsCard && <p class="card-prompt">Take your card</p>}
    </section>
  );
}
