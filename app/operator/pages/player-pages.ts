import { sideOfReader } from '../../cards/card-state.ts';
import type { CabinetState } from '../../cabinet/state.ts';
import { MOST_PROFILES, sideLabel } from '../../model/players/player.ts';
import { BACK, confirmed, link, onlyIf, toggle, type Fact, type PageBuilder } from '../menu.ts';
import { browse } from './browse-page.ts';

const NO_READER = 'No card reader is plugged in.';

function readerFacts(state: CabinetState): Fact[] {
  const facts = state.cards.readers.map((reader): Fact => [
    `${sideLabel(sideOfReader(state, reader))} card reader`,
    reader.name,
  ]);
  return facts.length > 0 ? facts : [['Card reader', 'None']];
}

export const playersPage: PageBuilder = (state) => {
  const { roster, settings, cards } = state;
  const holders = new Set(cards.holders);
  return {
    title: 'Players',
    facts: readerFacts(state),
    items: [
      onlyIf(
        (roster?.length ?? 0) < MOST_PROFILES,
        {
          label: 'New profile',
          help: 'A profile keeps its own scores, replays and options.',
          select: { open: { kind: 'text', purpose: 'new-profile' } },
        },
        `There can be ${MOST_PROFILES}.`,
      ),
      onlyIf(
        cards.readers.length > 1,
        toggle(settings, 'swapCardReaders', {
          label: 'Swap the readers',
          help: 'Tap a card on one to see which side it is.',
        }),
        'That needs two card readers.',
      ),
      ...(roster ?? []).map(({ id, name }, index) => ({
        label: name,
        value: holders.has(id) ? 'Card' : undefined,
        help: 'Gives it a card, imports scores into it, or deletes it.',
        select: { screen: { subject: index }, go: 'player' as const },
      })),
      BACK,
    ],
  };
};

export const playerPage: PageBuilder = ({ roster, cards }, { subject, trail }) => {
  const profile = roster?.[subject];
  if (!profile) return { title: 'Profile', items: [BACK] };

  return {
    title: 'Profile',
    facts: [
      ['Name', profile.name],
      ['Card', cards.holders.includes(profile.id) ? 'Yes' : 'None'],
    ],
    items: [
      onlyIf(
        cards.readers.length > 0,
        link('Move to a new card', 'new-card', 'With a new PIN. Its old card stops working.'),
        NO_READER,
        '',
      ),
      browse('Import scores', 'scores', "From beatoraja's score.db or LR2's, which is only read."),
      onlyIf(
        roster.length > 1,
        confirmed(`Delete ${profile.name}`, 'Its best scores and options go for good.', {
          roster: roster.toSpliced(subject, 1),
          // This page goes with it, so the way back leads past it.
          screen: { trail },
        }),
        'The last profile stays.',
        '',
      ),
      BACK,
    ],
  };
};

export const newCardPage: PageBuilder = ({ roster }, { subject }) => ({
  title: 'New card',
  warning: `Hold the new card of ${roster?.[subject]?.name ?? ''} to a reader.`,
  items: [BACK],
});
