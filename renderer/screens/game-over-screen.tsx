import type { JSX } from 'preact';
import type { GameOverView } from '../../app/screens/game-over/game-over.ts';
import { tr } from '../language/translate.ts';
import { Facts } from '../parts/parts.tsx';
import { Boards } from '../parts/score-boards.tsx';

export function GameOverScreen({ totals, holdsCard, boards }: GameOverView): JSX.Element {
  return (
    <section class="stage game-over" aria-label={tr`Game over`}>
      <h1>{tr`Game over`}</h1>
      <Facts kind="figures" facts={totals} />
      {boards.length > 0 && <Boards boards={boards} />}
      <p>{tr`Thank you for playing`}</p>
      {holdsCard && <p class="card-prompt">{tr`Take your card`}</p>}
    </section>
  );
}
