import { MOST_PROFILES, newProfile, type PlayerProfile } from '../model/players/player.ts';
import { t } from '../ui-text.ts';
import { unless, type MenuItem } from './menu.ts';
import type { Context } from './screen.ts';
import { askForText, NAME_FIELD } from './text-entry.ts';

export function newProfileItem(context: Context): MenuItem {
  const roster = (): readonly PlayerProfile[] => context.model.roster ?? [];
  const add = (name: string): void => {
    if (roster().some((profile) => profile.name === name))
      context.notify(t`There is a profile named ${name} already.`);
    else
      context.model = {
        ...context.model,
        roster: [...roster(), newProfile(context.newId(), name)],
      };
  };
  return unless(roster().length >= MOST_PROFILES && t`There can be ${MOST_PROFILES}.`, {
    label: t`New profile`,
    help: t`A profile keeps its own scores, replays and options.`,
    select: () =>
      askForText(context, { ...NAME_FIELD, title: t`New profile` }, (text) =>
        add(text.toUpperCase()),
      ),
  });
}
