import type { JSX } from 'preact';
import { costsMore, offersBothStyles } from '../../app/arcade/entry-flow.ts';
import { EXTRA_STAGE_LEVEL, stagesOf, type GameMode } from '../../app/model/game.ts';
import { modesOf, offeredChoice } from '../../app/model/modes.ts';
import { canPay } from '../../app/model/purse.ts';
import type { EntryScreen as Entry, ModeScreen as Mode } from '../../app/cabinet/screens.ts';
import type { CabinetState } from '../../app/cabinet/state.ts';
import { cardPromptOf } from '../../app/cards/card-state.ts';
import { SIDES } from '../../app/rules/chart/lanes.ts';
import { nameOf, sideLabel } from '../../app/model/players/player.ts';
import { playersOf } from '../../app/model/seating.ts';
import type { Settings } from '../../app/model/settings/settings.ts';
import { Header } from './header.tsx';
import { BLACK_KEYS, Hints, WHITE_KEYS, type Hint } from './hints.tsx';

const ENTRY_HINTS: readonly Hint[] = [
  { control: 'turntable', keyboard: 'Up / Down', action: 'Guest or profile' },
  { control: WHITE_KEYS, keyboard: 'Enter', action: 'Ready' },
  { control: { button: 'START' }, keyboard: '{p1.start}, or {p2.start}', action: 'Join' },
];

export function EntryScreen({
  state,
  screen,
}: {
  state: CabinetState;
  screen: Entry;
}): JSX.Element {
  return (
    <section class="stage" aria-label="Entry">
      <Header state={state}>
        <h1>Entry</h1>
      </Header>
      <div class="cards">
        {SIDES.map((side) => {
          const player = playersOf(state).find((each) => each.side === side);
          const isReady = screen.readySides.includes(side);
          const about = player?.profileId ? 'Scores and options are kept' : 'Options last one game';
          return (
            <div
              key={side}
              class={isReady ? 'card chosen' : player ? 'card' : 'card vacant'}
              role="group"
              aria-label={sideLabel(side)}
            >
              <small>
                {sideLabel(side)}
                {player?.hasCardIn && ', card in'}
              </small>
              <h2>{player ? nameOf(player) : canPay(state) ? 'Press START' : 'Insert coin'}</h2>
              <p>{isReady ? 'Ready' : player ? about : 'to play side by side'}</p>
            </div>
          );
        })}
      </div>
      <p class="card-prompt">
        {playersOf(state).some(({ profileId }) => profileId === null) && cardPromptOf(state)}
      </p>
      <Hints hints={ENTRY_HINTS} />
    </section>
  );
}

function aboutMode(mode: GameMode, settings: Settings): [headline: string, text: string] {
  const stages = (count: number): string => (count === 1 ? '1 stage' : `${count} stages`);
  switch (mode) {
    case 'standard':
      return [
        stages(stagesOf(mode, settings)),
        `Clear to go on. Clear a final of level ${EXTRA_STAGE_LEVEL} or more for an extra stage.`,
      ];
    case 'free':
      return [stages(stagesOf(mode, settings)), 'Clear or fail, you play them all.'];
    case 'timed':
      return [`${settings.timedMinutes} minutes`, 'As many songs and retries as fit.'];
    case 'link':
      return [stages(stagesOf(mode, settings)), 'Against other cabinets, picking in turn.'];
    case 'course':
      return ['One gauge', 'A set of songs in a row, with no rest for the gauge.'];
  }
}

export function ModeScreen(props: { state: CabinetState; screen: Mode }): JSX.Element {
  const { state } = props;
  const screen = offeredChoice(state, props.screen);
  const hasStyles = offersBothStyles(state, screen);
  const doubles = costsMore(state, { ...screen, isDouble: true })
    ? 'Double, 1 more credit'
    : 'Double';
  const hints: Hint[] = [
    { control: 'turntable', keyboard: 'Arrows', action: 'Mode' },
    ...(hasStyles ? [{ control: BLACK_KEYS, keyboard: '{vefx}', action: 'Single or double' }] : []),
    { control: WHITE_KEYS, keyboard: 'Enter', action: 'Go on' },
  ];

  return (
    <section class="stage" aria-label="Mode select">
      <Header state={state}>
        <h1>Mode</h1>
      </Header>
      <ul class="cards" role="listbox" aria-label="Modes">
        {modesOf(state).map((mode) => {
          const [headline, text] = aboutMode(mode, state.settings);
          const isChosen = mode === screen.mode;
          return (
            <li
              key={mode}
              class={isChosen ? 'card chosen' : 'card'}
              role="option"
              aria-selected={isChosen}
            >
              <small>{headline}</small>
              <h2>{mode}</h2>
              <p>{text}</p>
            </li>
          );
        })}
      </ul>
      {(hasStyles || screen.isDouble) && (
        <ul class="styles" role="listbox" aria-label="Style">
          {hasStyles && (
            <li role="option" aria-selected={!screen.isDouble}>
              Single
            </li>
          )}
          <li role="option" aria-selected={screen.isDouble}>
            {doubles}
          </li>
        </ul>
      )}
      <Hints hints={hints} />
    </section>
  );
}
