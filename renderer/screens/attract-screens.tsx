import type { JSX } from 'preact';
import { isClosedNow } from '../../app/arcade/attract-flow.ts';
import { timeOfDayLabel } from '../../app/rules/labels/labels.ts';
import { invitationOf } from '../../app/cabinet/panel.ts';
import type { CabinetState } from '../../app/cabinet/state.ts';
import { nameOf } from '../../app/model/players/player.ts';
import { playersOf } from '../../app/model/seating.ts';
import { Credits } from './header.tsx';
import { Hints, OPERATOR_HINT, type Hint } from './hints.tsx';
import { Facts, Logo } from './parts.tsx';

interface Props {
  readonly state: CabinetState;
}

const START: Hint = {
  control: { button: 'START' },
  keyboard: 'Enter',
  action: 'Begin, on either side',
};

function Invitation({ state }: Props): JSX.Element {
  return (
    <div class="invitation">
      <b>{invitationOf(state)}</b>
      <Credits state={state} />
    </div>
  );
}

export function TitleScreen({ state }: Props): JSX.Element {
  const { isEventOn, openingMinute, operatorPin } = state.settings;
  const slogan = isEventOn ? 'Event' : '7 keys + turntable';
  return (
    <section class="stage title" aria-label="Title">
      <div class="record" />
      <h1>
        <Logo />
        <small>{isClosedNow(state) ? `Open from ${timeOfDayLabel(openingMinute)}` : slogan}</small>
      </h1>
      <Invitation state={state} />
      <Hints hints={operatorPin === null ? [START, OPERATOR_HINT] : [START]} />
    </section>
  );
}

export function DemoBanner({ state }: Props): JSX.Element {
  return (
    <section class="demo" aria-label="Demo play">
      <Invitation state={state} />
    </section>
  );
}

export function RankingScreen({ state }: Props): JSX.Element {
  return (
    <section class="stage ranking" aria-label="Ranking">
      <header>
        <h1>{state.settings.isEventOn ? 'Event ranking' : 'Ranking'}</h1>
        <p>Best EX scores, added up</p>
      </header>
      <table>
        <tbody>
          {state.ranking.map(({ place, name, exScore, chartCount }) => (
            <tr key={name} class={`place-${place}`}>
              <td>{place}</td>
              <th>{name}</th>
              <td>{chartCount === 1 ? '1 chart' : `${chartCount} charts`}</td>
              <td>{exScore}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Invitation state={state} />
    </section>
  );
}

export function GameOverScreen({ state }: Props): JSX.Element {
  return (
    <section class="stage game-over" aria-label="Game over">
      <h1>Game over</h1>
      <Facts
        kind="figures"
        facts={playersOf(state).map((player) => [nameOf(player), `${player.exScore} EX`])}
      />
      <p>Thank you for playing</p>
      {playersOf(state).some(({ hasCardIn }) => hasCardIn) && (
        <p class="card-prompt">Take your card</p>
      )}
    </section>
  );
}
