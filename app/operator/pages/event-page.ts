import { shownBoardOf } from '../../model/game.ts';
import { GAUGE_LABELS } from '../../rules/labels/labels.ts';
import { GAUGE_KINDS } from '../../rules/rule-sets/play-rules.ts';
import { RULE_SETS } from '../../rules/rule-sets/resolve-rules.ts';
import {
  BACK,
  choice,
  confirmed,
  onlyIf,
  toggle,
  typed,
  type Fact,
  type PageBuilder,
} from '../menu.ts';
import { OPEN_EXPORTS } from './coin-pages.ts';

const PLACES_SHOWN = 10;

export const eventPage: PageBuilder = ({ settings, lists }) => {
  const count = lists.event.length;
  return {
    title: 'Event mode',
    facts: [
      ['Rules, from Game options', RULE_SETS[settings.rules].label],
      ...lists.event.slice(0, 8).map(({ title }, index): Fact => [String(index + 1), title]),
    ],
    items: [
      toggle(settings, 'isEventOn', {
        label: 'Event mode',
        help: 'Guests give their names, and rank by their best scores on the event songs.',
      }),
      {
        label: 'Pick the songs',
        value: count === 0 ? 'All' : `${count} picked`,
        help: 'Once any chart is picked, only those that are can be played.',
        select: { open: { kind: 'picking', list: 'event' } },
      },
      onlyIf(
        count > 0,
        confirmed('Empty the song list', 'Every song can be played again.', {
          lists: { ...lists, event: [] },
        }),
        'It is empty.',
        '',
      ),
      choice(
        settings,
        'eventGauge',
        { label: 'Gauge', help: 'Everyone plays on it, with no auto-scratch.' },
        GAUGE_KINDS,
        (kind) => GAUGE_LABELS[kind],
      ),
      toggle(settings, 'eventAllowsRandom', {
        label: 'Mirror and random',
        help: 'Whether players may move the notes to other keys.',
      }),
      typed(settings, 'eventName', {
        label: 'Name on the server',
        help: 'Cabinets that give the same one share a ranking there.',
      }),
      BACK,
    ],
  };
};

export const rankingPage: PageBuilder = ({ settings, ranking }) => {
  const board = shownBoardOf(settings);
  return {
    title: 'Ranking',
    facts: [
      ['Of', board === 'event' ? 'The event' : 'Arcade play'],
      ...ranking
        .slice(0, PLACES_SHOWN)
        .map(({ place, name, exScore }): Fact => [`${place}. ${name}`, String(exScore)]),
    ],
    items: [
      {
        label: 'Export as CSV',
        help: 'Writes every place, and the scores behind it, to the exports folder.',
        select: { effect: { kind: 'export-ranking', board } },
      },
      OPEN_EXPORTS,
      confirmed('Reset the ranking', 'It begins again from nothing. Profiles keep their scores.', {
        effect: { kind: 'reset-ranking', board },
      }),
      BACK,
    ],
  };
};
