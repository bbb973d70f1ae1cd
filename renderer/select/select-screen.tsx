import type { JSX } from 'preact';
import { fixedOptionsOf } from '../../app/model/entrants.ts';
import { stageLabel } from '../../app/model/game.ts';
import { eraLabel, GAUGE_LABELS } from '../../app/rules/labels/labels.ts';
import type { SelectScreen as Select } from '../../app/cabinet/screens.ts';
import type { CabinetState } from '../../app/cabinet/state.ts';
import { isLinked } from '../../app/model/link.ts';
import { RULE_SETS } from '../../app/rules/rule-sets/resolve-rules.ts';
import { nameOf, sideLabel } from '../../app/model/players/player.ts';
import { playersOf } from '../../app/model/seating.ts';
import { optionItems } from '../../app/select/option-items.ts';
import { listOf } from '../../app/select/picking.ts';
import { menuOf } from '../../app/select/song-menu.ts';
import { Header } from '../screens/header.tsx';
import { BLACK_KEYS, Hints, OPERATOR_HINT, WHITE_KEYS, type Hint } from '../screens/hints.tsx';
import { LinkBar } from '../screens/link-parts.tsx';
import { Logo, Ticker } from '../screens/parts.tsx';
import { PanelView } from './panel-view.tsx';
import { RowDetails } from './row-details.tsx';
import { Wheel } from './wheel.tsx';

interface Props {
  readonly state: CabinetState;
  readonly screen: Select;
}

const TURN: Hint = { control: 'turntable', keyboard: 'Up / Down', action: 'Song' };
const CHART: Hint = { control: { button: 'VEFX' }, keyboard: 'Left / Right', action: 'Chart' };
const FOLDERS: Hint = { control: BLACK_KEYS, keyboard: 'Esc', action: 'Folders' };

const HINTS: readonly Hint[] = [
  TURN,
  { control: WHITE_KEYS, keyboard: 'Enter', action: 'Play' },
  FOLDERS,
  CHART,
  { control: { button: 'START' }, keyboard: '{p1.start}', action: 'Options' },
  { control: { button: 'EFFECT' }, keyboard: '{effect}; Tab searches', action: 'Menu' },
];

const PICKING_HINTS: readonly Hint[] = [
  TURN,
  { control: WHITE_KEYS, keyboard: 'Enter', action: 'Add or take off' },
  FOLDERS,
  CHART,
  { control: { button: 'EFFECT' }, keyboard: '{effect}', action: 'Done' },
];

const OPTION_HINTS: readonly Hint[] = [
  { control: [2, 6], keyboard: 'Up / Down', action: 'Move (or turntable)' },
  { control: [3, 5], keyboard: 'Left / Right', action: 'Change' },
];

const MENU_HINTS: readonly Hint[] = [
  ...OPTION_HINTS,
  { control: [7], keyboard: 'Enter', action: 'Select' },
  { control: [1], keyboard: 'Esc', action: 'Close' },
];

function hintsOf({ state, screen }: Props): readonly Hint[] {
  if (screen.picking) return PICKING_HINTS;
  if (screen.optionSides.length > 0) return OPTION_HINTS;
  if (screen.menu) return MENU_HINTS;
  return state.game?.mode === 'home' ? [...HINTS, OPERATOR_HINT] : HINTS;
}

export function SelectScreen(props: Props): JSX.Element {
  const { state, screen } = props;
  const { menu, optionSides, optionCursors } = screen;
  const players = playersOf(state);

  return (
    <section class="stage select" aria-label="Song select">
      <SelectHeader {...props} />
      <RowDetails state={state} />
      <Wheel state={state} />
      {isLinked(state) && !screen.picking && <LinkBar link={state.link} />}
      {menu && optionSides.length === 0 && (
        <PanelView {...menuOf(state, screen, menu.page)} side={1} cursor={menu.cursor} />
      )}
      {players
        .filter(({ side }) => optionSides.includes(side))
        .map((player) => (
          <PanelView
            key={player.side}
            title={players.length > 1 ? `Options ${sideLabel(player.side)}` : 'Options'}
            items={optionItems(state, player)}
            side={player.side}
            cursor={optionCursors[player.side]}
          />
        ))}
      <Hints hints={hintsOf(props)} />
    </section>
  );
}

function SelectHeader({ state, screen: { picking } }: Props): JSX.Element {
  const { game, settings, lists } = state;
  if (picking || !game) {
    const { name, charts } = listOf(lists, picking?.list ?? 'event');
    return (
      <Header state={{ ...state, game: null }} flag={`${charts.length} picked`}>
        <h1>{name}</h1>
      </Header>
    );
  }

  const isAtHome = game.mode === 'home';
  const players = game.players.map((player) => {
    const { gauge } = { ...player.options, ...fixedOptionsOf(settings) };
    const side = game.players.length > 1 ? `${sideLabel(player.side)} ` : '';
    return `${side}${nameOf(player)}: ${GAUGE_LABELS[gauge]}`;
  });
  const tags = [
    ...players,
    isAtHome && `${RULE_SETS[settings.rules].label} rules`,
    isAtHome && `${eraLabel(settings.era)} timing`,
  ];
  const flag = isAtHome ? state.autoplay && 'Autoplay' : (stageLabel(game, settings) ?? game.mode);

  return (
    <Header state={state} flag={flag} tags={tags}>
      <Logo />
      {players.length === 1 && <Ticker shown={state.ticker.shown} />}
    </Header>
  );
}
