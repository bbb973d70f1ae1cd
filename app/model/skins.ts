// The skins that the cabinet has, and whose choice counts.
import type { Mode } from '../rules/chart/lanes.ts';
import {
  choiceOf,
  entryFor,
  OWN_SKIN,
  splitEntry,
  type SkinChoice,
  type SkinPreferences,
} from '../skin/choice.ts';
import type { ListedSkin } from '../skin/look-order.ts';
import type { Entrant } from './entrants.ts';
import { withFacts, type Model } from './model.ts';
import type { PlayerOptions } from './players/options.ts';
import { playersOf, withOptions, withPlayers } from './seating.ts';
import type { Settings } from './settings/settings.ts';
import type { PlayRequest } from './song-play.ts';

/** A player's own come before the cabinet's, unless the operator has fixed those. */
export function skinPreferencesOf(
  { skins, fixesSkin }: Settings,
  own: PlayerOptions,
): SkinPreferences[] {
  return fixesSkin ? [skins] : [own.skins, skins];
}

/** No published skin has room for a second player, or for a link's rivals. */
export function skinChoiceOf(
  model: Model,
  entrant: Entrant,
  mode: Mode,
  request: PlayRequest,
): SkinChoice {
  const preferences = skinPreferencesOf(model.settings, entrant.options);
  const isShared = entrant.sharesCabinet || request.kind === 'link';
  const asked = request.kind === 'chart' ? request.skin : undefined;
  return choiceOf(isShared ? OWN_SKIN : (asked ?? entryFor(mode, preferences)), preferences);
}

const isOf = (packageName: string, entry: string): boolean => splitEntry(entry)[0] === packageName;

export function withSkinPackage(
  model: Model,
  packageName: string,
  listed: readonly ListedSkin[],
): Model {
  const { skins, skinPackages } = model.machine;
  const isNew = !isOf(packageName, OWN_SKIN) && !skinPackages.includes(packageName);
  return withFacts(model, 'machine', {
    skins: [...skins.filter(({ entry }) => !isOf(packageName, entry)), ...listed].sort((a, b) =>
      a.entry < b.entry ? -1 : 1,
    ),
    skinPackages: isNew ? [...skinPackages, packageName] : skinPackages,
  });
}

/** Whoever had chosen it is back at the default. How they had set it is kept. */
export function withoutSkinPackage(model: Model, packageName: string): Model {
  const without = (preferences: SkinPreferences): SkinPreferences => {
    const kept = Object.entries(preferences.entries).filter(
      ([, entry]) => !isOf(packageName, entry),
    );
    const isSame = kept.length === Object.keys(preferences.entries).length;
    return isSame ? preferences : { ...preferences, entries: Object.fromEntries(kept) };
  };
  const cleared = <Owner extends { options: PlayerOptions }>(owner: Owner): Owner => {
    const skins = without(owner.options.skins);
    return skins === owner.options.skins
      ? owner
      : { ...owner, options: { ...owner.options, skins } };
  };
  const { machine, settings, roster } = model;
  return withPlayers(
    {
      ...model,
      roster: roster?.map(cleared) ?? null,
      settings: { ...settings, skins: without(settings.skins) },
      machine: {
        ...machine,
        skins: machine.skins.filter(({ entry }) => !isOf(packageName, entry)),
        skinPackages: machine.skinPackages.filter((name) => name !== packageName),
      },
    },
    playersOf(model).map(cleared),
  );
}

/** For the first player, in each key mode. Variants have longer names than a package's plain entry. */
export function withSkinsChosen(model: Model, skins: readonly ListedSkin[]): Model {
  const [player] = playersOf(model);
  if (!player) return model;
  const chosen = skins
    .toSorted((a, b) => b.entry.length - a.entry.length)
    .flatMap(({ entry, header }) => header.modes.map((mode) => [mode, entry] as const));
  const { entries, settings } = player.options.skins;
  return withOptions(model, player, {
    skins: { settings, entries: { ...entries, ...Object.fromEntries(chosen) } },
  });
}
