import type { ComponentChildren, JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { minutesLabel } from '../../app/rules/labels/labels.ts';
import type { UiText } from '../../app/ui-text.ts';
import { tr } from '../language/translate.ts';
import { CabinetContext } from './cabinet-context.ts';

const URGENT_SECONDS = 10;

interface Props {
  /** Short facts about the game. A false one is left out. */
  readonly tags?: readonly (UiText | false | null | undefined)[];
  /** One that stands out. */
  readonly flag?: UiText | false | null;
  readonly children: ComponentChildren;
}

/** The head of a screen. In an arcade it ends with the credits and the timer. */
export function Header({ tags = [], flag, children }: Props): JSX.Element {
  const { credits, secondsLeft = null } = useContext(CabinetContext).arcade ?? {};
  return (
    <header>
      {children}
      <ul class="status">
        {flag && <li class="on">{tr(flag)}</li>}
        {tags.map((tag) => tag && <li key={tr(tag)}>{tr(tag)}</li>)}
      </ul>
      {credits && <Credits label={credits} />}
      {secondsLeft !== null && <Countdown seconds={secondsLeft} />}
    </header>
  );
}

export function Credits({ label }: { label: string }): JSX.Element {
  return (
    <p class="credits" role="status" aria-label={tr`Credits`}>
      {label}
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
