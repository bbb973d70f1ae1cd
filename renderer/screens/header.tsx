import type { ComponentChildren, JSX } from 'preact';
import { purseLabel } from '../../app/model/purse.ts';
import { minutesLabel } from '../../app/rules/labels/labels.ts';
import type { CabinetState } from '../../app/cabinet/state.ts';

const URGENT_SECONDS = 10;

interface Props {
  readonly state: CabinetState;
  /** Short facts about the game. A false one is left out. */
  readonly tags?: readonly (string | false | null | undefined)[];
  /** One that stands out. */
  readonly flag?: string | false | null;
  readonly children: ComponentChildren;
}

/** The head of a screen. In an arcade it ends with the credits and the timer. */
export function Header({ state, tags = [], flag, children }: Props): JSX.Element {
  const { game, timer } = state;
  return (
    <header>
      {children}
      <ul class="status">
        {flag && <li class="on">{flag}</li>}
        {tags.map((tag) => tag && <li key={tag}>{tag}</li>)}
      </ul>
      {game?.board && <Credits state={state} />}
      {game?.board && timer && <Countdown seconds={timer.secondsLeft} />}
    </header>
  );
}

export function Credits({ state }: { state: CabinetState }): JSX.Element {
  return (
    <p class="credits" role="status" aria-label="Credits">
      {purseLabel(state)}
    </p>
  );
}

function Countdown({ seconds }: { seconds: number }): JSX.Element {
  return (
    <p class={seconds <= URGENT_SECONDS ? 'timer urgent' : 'timer'} role="timer">
      {seconds > 99 ? minutesLabel(seconds * 1e6) : seconds}
    </p>
  );
}
