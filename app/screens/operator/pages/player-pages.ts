import { sideOfReader } from '../../../model/cards.ts';
import { sideLabel, type PlayerProfile } from '../../../model/players/player.ts';
import { isSpiceApiOn } from '../../../model/settings/accessory-settings.ts';
import { PLAYER_SETTINGS } from '../../../model/settings/cabinet-settings.ts';
import { LETTERS } from '../../../model/settings/declaration.ts';
import { refusalOfTyped } from '../../../model/settings/expected.ts';
import { bokutachiUserSchema } from '../../../model/settings/network-settings.ts';
import type { Fact } from '../../../rules/labels/labels.ts';
import { unless, type MenuItem } from '../../../shell/menu.ts';
import { newProfileItem } from '../../../shell/new-profile-item.ts';
import type { Context, Opener } from '../../../shell/screen.ts';
import { changeSettings, settingItems } from '../../../shell/setting-items.ts';
import { askForText } from '../../../shell/text-entry.ts';
import { t, tAs } from '../../../ui-text.ts';
import { cardScreen } from '../../card/card.ts';
import { browsePage } from '../page/browse-page.ts';
import { back, confirmed, finishWith, link } from '../page/items.ts';
import { operatorPage } from '../page/page.ts';

export const playersPage = operatorPage((host) => {
  const { roster, cards } = host.model;
  const holders = new Set(cards.holders);
  const readers = cards.readers.map((reader): Fact => [
    t`${sideLabel(sideOfReader(host.model, reader))} card reader`,
    reader.name,
  ]);
  return {
    title: t`Players`,
    facts: readers.length > 0 ? readers : [[t`Card reader`, t`None`]],
    items: [
      newProfileItem(host),
      ...settingItems(host, PLAYER_SETTINGS, {
        swapCardReaders: (item) =>
          unless(readers.length < 2 && t`That needs two card readers.`, item),
      }),
      ...(roster ?? []).map((profile) =>
        link(
          host,
          profile.name,
          playerPage(profile),
          t`Gives it a card, imports or exports its scores, or deletes it.`,
          holders.has(profile.id) ? t`Card` : undefined,
        ),
      ),
      back(host),
    ],
  };
});

function playerPage(profile: PlayerProfile): Opener {
  const { id: profileId, name } = profile;
  return operatorPage((host) => {
    const { cards } = host.model;
    // A guest may add a profile while the question is open.
    const others = (): PlayerProfile[] =>
      host.model.roster?.filter(({ id }) => id !== profileId) ?? [];
    const chooser = browsePage({
      title: t`Import scores`,
      endings: ['.db'],
      onFile: (file) => host.run('importScores', { profileId, file }),
    });
    const remove = finishWith(host, () => (host.model = { ...host.model, roster: others() }));
    return {
      title: t`Profile`,
      facts: [
        [t`Name`, name],
        [t`Card`, cards.holders.includes(profileId) ? tAs('has one')`Yes` : t`None`],
      ],
      items: [
        unless(
          cards.readers.length === 0 &&
            !isSpiceApiOn(host.model.settings) &&
            t`No card reader is plugged in.`,
          link(
            host,
            t`Move to a new card`,
            newCardPage(profile),
            t`With a new PIN. Its old card stops working.`,
          ),
        ),
        link(
          host,
          t`Import scores`,
          chooser,
          t`From beatoraja's score.db or LR2's, which is only read.`,
        ),
        bokutachiUserItem(host, profileId),
        {
          label: t`Export for Bokutachi`,
          help: t`Writes the plays that it counts to a file, for you to upload.`,
          select: () => host.run('exportForBokutachi', { profileId }),
        },
        unless(
          others().length === 0 && t`The last profile stays.`,
          confirmed(host, t`Delete ${name}`, t`Its best scores and options go for good.`, remove),
        ),
        back(host),
      ],
    };
  });
}

function bokutachiUserItem(context: Context, profileId: string): MenuItem {
  const { [profileId]: user, ...others } = context.model.settings.bokutachiUsers;
  const label = t`Bokutachi user`;
  const field = { title: label, longest: 21, characters: `${LETTERS}_-` };
  return {
    label,
    value: user ?? t`None`,
    help: t`Shows its rivals and leaderboards on the wheel. Change clears it.`,
    adjust: () => changeSettings(context, { bokutachiUsers: others }),
    select: () =>
      askForText(context, field, (typed) => {
        const { error } = bokutachiUserSchema.safeParse(typed);
        if (error) context.notify(refusalOfTyped(typed, error));
        else changeSettings(context, { bokutachiUsers: { ...others, [profileId]: typed } });
      }),
  };
}

function newCardPage(profile: PlayerProfile): Opener {
  return operatorPage((host) => ({
    title: t`New card`,
    warning: t`Hold the new card of ${profile.name} to a reader.`,
    items: [back(host)],
    onCard: (tap) =>
      host.open(cardScreen({ ...tap, side: sideOfReader(host.model, tap) }, profile), (holder) => {
        if (!holder) return;
        host.notify(t`${holder.name} has the new card.`);
        host.close();
      }),
  }));
}
