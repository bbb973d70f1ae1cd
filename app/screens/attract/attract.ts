// What the cabinet shows while nobody plays: title, demo play and ranking, round and round.
import { START_INPUTS } from '../../devices/input/cabinet-input.ts';
import { isPressOf, sideOfInput } from '../../devices/input/controls.ts';
import { readerKindOf, sideOfReader, type CardTap } from '../../model/cards.ts';
import { shownBoardOf } from '../../model/game.ts';
import type { Model } from '../../model/model.ts';
import { canPay, isClosedNow, purseLabel } from '../../model/purse.ts';
import type { RankingRow } from '../../model/records/plays.ts';
import type { Side } from '../../rules/chart/lanes.ts';
import { timeOfDayLabel } from '../../rules/labels/labels.ts';
import { ongoing, type Cancel } from '../../shell/effects.ts';
import { hint, OPERATOR_HINT } from '../../shell/hints.ts';
import type { Host, Screen } from '../../shell/screen.ts';
import { t, type UiText } from '../../ui-text.ts';

const PAGE_SECONDS = { title: 10, loading: 120, demo: 40, ranking: 10 };

const START_HINT = hint({ button: 'START' }, 'Enter', t`Begin, on either side`);

export interface AttractView {
  readonly name: 'attract';
  readonly page: 'title' | 'demo' | 'ranking';
  readonly heading: UiText;
  readonly invitation: string;
  readonly credits: string;
  readonly ranking: readonly RankingRow[];
}

/** Somebody who may begin a game. */
export interface Arrival {
  readonly side: Side;
  readonly tap: CardTap | null;
}

function invitationOf(model: Model): string {
  if (isClosedNow(model)) return 'CLOSED';
  return canPay(model) ? 'PRESS START' : 'INSERT COIN';
}

function sloganOf(model: Model): UiText {
  const { isEventOn, openingMinute } = model.settings;
  if (isClosedNow(model)) return t`Open from ${timeOfDayLabel(openingMinute)}`;
  return isEventOn ? t`Event` : t`7 keys + turntable`;
}

export function attractScreen(host: Host<Arrival>): Screen {
  const board = shownBoardOf(host.model.settings);
  let page: keyof typeof PAGE_SECONDS = 'title';
  let ranking: readonly RankingRow[] = [];
  let stopDemo: Cancel | undefined;

  const mayEnter = (): boolean => !isClosedNow(host.model) && canPay(host.model);
  const showTitle = (): void => host.replace(attractScreen);
  function turnTo(next: typeof page): void {
    page = next;
    host.restartTimer();
  }

  function afterDemo(): void {
    stopDemo?.();
    if (ranking.length > 0) turnTo('ranking');
    else showTitle();
  }

  function startDemo(): void {
    turnTo('loading');
    stopDemo = host.ask(
      'loadSong',
      { kind: 'demo' },
      {
        onFailure: afterDemo,
        onAnswer() {
          turnTo('demo');
          stopDemo = host.ask(
            'playSong',
            { kind: 'demo' },
            { onAnswer: afterDemo, onFailure: afterDemo },
          );
        },
      },
    );
  }

  function arrive(arrival: Arrival): void {
    if (mayEnter()) host.close(arrival);
    else showTitle();
  }

  const isInDemo = (): boolean => page === 'loading' || page === 'demo';
  return {
    timeLimit: () => ({
      seconds: PAGE_SECONDS[page],
      onTimeUp: isInDemo()
        ? afterDemo
        : page === 'title' && !isClosedNow(host.model)
          ? startDemo
          : showTitle,
    }),
    view: (): AttractView => ({
      name: 'attract',
      page: page === 'loading' ? 'title' : page,
      heading:
        page !== 'ranking'
          ? sloganOf(host.model)
          : board === 'event'
            ? t`Event ranking`
            : t`Ranking`,
      invitation: invitationOf(host.model),
      credits: purseLabel(host.model),
      ranking: page === 'ranking' ? ranking : [],
    }),
    hints: () =>
      host.model.settings.operatorPin === null ? [START_HINT, OPERATOR_HINT] : [START_HINT],
    traits: () => ({
      isAttracting: true,
      allowsOperator: true,
      isIdle: !isInDemo(),
      lights: { prompts: mayEnter() ? START_INPUTS : [] },
    }),
    sharedTraits: () => ({
      ticker: invitationOf(host.model),
      song: isInDemo() ? 'demo' : undefined,
    }),
    ongoing: () => [ongoing('readRanking', board, board, { onAnswer: (rows) => (ranking = rows) })],
    onGesture(gesture) {
      // With EFFECT down, START is half of the operator's chord.
      if (!isPressOf(gesture, ...START_INPUTS, 'confirm') || gesture.held.has('effect')) return;
      arrive({ side: sideOfInput(gesture.input) ?? 0, tap: null });
    },
    onCard(tap) {
      if (readerKindOf(host.model)) arrive({ side: sideOfReader(host.model, tap), tap });
    },
  };
}
