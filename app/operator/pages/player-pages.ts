import { MOST_PROFILES } from '../../players/player.ts';
import { BACK, confirmed, onlyIf, type PageBuilder } from '../menu.ts';
import { browse } from './browse-page.ts';

export const playersPage: PageBuilder = ({ roster }) => ({
  title: 'Players',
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
    ...(roster ?? []).map(({ name }, index) => ({
      label: name,
      help: 'Imports scores into it, or deletes it.',
      select: { screen: { subject: index }, go: 'player' as const },
    })),
    BACK,
  ],
});

export const playerPage: PageBuilder = ({ roster }, { subject, trail }) => {
  const profile = roster?.[subject];
  if (!profile) return { title: 'Profile', items: [BACK] };

  return {
    title: 'Profile',
    facts: [['Name', profile.name]],
    items: [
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
