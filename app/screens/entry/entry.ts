// Who plays: a guest or a profile on each side.
import { START_INPUTS } from '../../devices/input/cabinet-input.ts';
import { isGoOn, isPressOf, scrollOf, sideOfInput } from '../../devices/input/controls.ts';
import { cardPromptOf } from '../../model/cards.ts';
import { menuSecondsOf } from '../../model/game.ts';
import type { Model } from '../../model/model.ts';
import { nameOf, playerAt, sideLabel } from '../../model/players/player.ts';
import { canPay, pay } from '../../model/purse.ts';
import {
  anotherPlayer,
  playerBehind,
  playerOn,
  playersOf,
  withPlayer,
} from '../../model/seating.ts';
import { SIDES, type Side } from '../../rules/chart/lanes.ts';
import { hint, WHITE_KEYS } from '../../shell/hints.ts';
import type { Host, Screen } from '../../shell/screen.ts';
import { t, type UiText } from '../../ui-text.ts';
import { cardSignIn } from '../card/card.ts';

export interface EntryView {
  readonly name: 'entry';
  readonly seats: readonly {
    readonly label: string;
    readonly caption: UiText;
    readonly heading: UiText;
    readonly text: UiText;
    readonly state: 'vacant' | 'taken' | 'ready';
  }[];
  readonly cardPrompt: UiText | null;
}

const HINTS = [
  hint('turntable', t`Up / Down`, t`Guest or profile`),
  hint(WHITE_KEYS, 'Enter', t`Ready`),
];
const JOIN_HINT = hint({ button: 'START' }, t`${'{p1.start}'}, or ${'{p2.start}'}`, t`Join`);

function seatOf(model: Model, side: Side, isReady: boolean): EntryView['seats'][number] {
  const [player, label] = [playerOn(model, side), sideLabel(side)];
  if (!player) {
    const heading = canPay(model) ? t`Press START` : t`Insert coin`;
    return { label, caption: label, heading, text: t`to play side by side`, state: 'vacant' };
  }
  const about = player.profileId ? t`Scores and options are kept` : t`Options last one game`;
  return {
    label,
    caption: player.hasCardIn ? t`${label}, card in` : label,
    heading: nameOf(player),
    text: isReady ? t`Ready` : about,
    state: isReady ? 'ready' : 'taken',
  };
}

export function entryScreen(host: Host): Screen {
  const readySides = new Set<Side>();

  function join(side: Side): void {
    if (!canPay(host.model)) return;
    host.cue('confirm');
    host.model = withPlayer(pay(host.model), playerAt(side, null));
    host.restartTimer();
  }

  return {
    timeLimit: () => ({
      seconds: menuSecondsOf(host.model),
      isShown: true,
      onTimeUp: () => host.close(),
    }),
    view: (): EntryView => ({
      name: 'entry',
      seats: SIDES.map((side) => seatOf(host.model, side, readySides.has(side))),
      cardPrompt: playersOf(host.model).some(({ profileId }) => profileId === null)
        ? cardPromptOf(host.model)
        : null,
    }),
    hints: () => (playersOf(host.model).length < SIDES.length ? [...HINTS, JOIN_HINT] : HINTS),
    traits: () => ({
      allowsOperator: true,
      lights: { prompts: canPay(host.model) ? START_INPUTS : [] },
    }),
    onCard: cardSignIn(host),
    onGesture(gesture): void {
      const player = playerBehind(host.model, gesture);
      if (!player) return;
      const side = sideOfInput(gesture.input) ?? player.side;
      if (side !== player.side && isPressOf(gesture, ...START_INPUTS)) return join(side);

      const steps = readySides.has(player.side) || player.hasCardIn ? 0 : scrollOf(gesture);
      if (steps !== 0) {
        host.cue('move');
        host.model = withPlayer(host.model, anotherPlayer(host.model, player, steps));
      } else if (isGoOn(gesture)) {
        host.cue('confirm');
        readySides.add(player.side);
        if (gesture.input === 'confirm' || readySides.size === playersOf(host.model).length)
          host.close();
      }
    },
  };
}
