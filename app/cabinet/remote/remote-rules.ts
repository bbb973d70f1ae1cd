// What a phone may ask for, and what of that has to wait until nobody plays.
import { withFacts, type Model } from '../../model/model.ts';
import type { PlayerProfile } from '../../model/players/player.ts';
import { withEntry } from '../../model/purse.ts';
import type { Purse } from '../../model/records/books.ts';
import type { Settings } from '../../model/settings/settings.ts';
import type { EffectName, RequestOf } from '../../shell/effects.ts';

/** Any other is refused: it names a path, or needs somebody at the cabinet. */
const EFFECTS: { readonly [Name in EffectName]?: 'at once' | 'waits' | 'if free' | 'ignored' } = {
  cue: 'ignored',
  listOutputs: 'if free',
  watchHealth: 'at once',
  makeSecret: 'at once',
  book: 'at once',
  readBooks: 'at once',
  readRanking: 'at once',
  readWholeRanking: 'at once',
  exportBooks: 'at once',
  exportRanking: 'at once',
  dismissDamage: 'at once',
  stopScan: 'at once',
  stopDownloads: 'at once',
  listMappingFiles: 'at once',
  readMappingFile: 'at once',
  exportMapping: 'at once',
  exportForBokutachi: 'waits',
  resetRanking: 'waits',
  removeFromRanking: 'waits',
  scan: 'waits',
  removeSource: 'waits',
  addTable: 'waits',
  removeTable: 'waits',
  download: 'waits',
  listSkins: 'if free',
  removeSkin: 'waits',
  quit: 'waits',
};

export function ruleFor(
  name: EffectName,
  request: unknown,
): NonNullable<(typeof EFFECTS)[EffectName]> | 'refused' {
  if (name === 'cue' && String(request).startsWith('test-')) return 'if free';
  const isOfFile =
    name === 'addTable' && !/^https?:\/\//i.test((request as RequestOf<'addTable'>).source);
  return isOfFile ? 'refused' : (EFFECTS[name] ?? 'refused');
}

/** These may change under a game. */
const HARMLESS: readonly (keyof Settings)[] = [
  ...(['masterVolume', 'keyVolume', 'backgroundVolume', 'effectVolume', 'attractVolume'] as const),
  ...(['isPhoneOn', 'operatorPin', 'startsAtLogin', 'closingMinute', 'openingMinute'] as const),
];

export interface RemoteChange {
  /** A later change of the same thing takes its place. */
  readonly key: string;
  readonly waits: boolean;
  readonly apply: (model: Model) => Model;
}

/** What a phone's menu has made of the model, in a form that fits the model of any later time. */
export function changesBetween(before: Model, after: Model): RemoteChange[] {
  const settings = (Object.keys(after.settings) as (keyof Settings)[])
    .filter((key) => after.settings[key] !== before.settings[key])
    .filter((key) => key !== 'portAudioLibrary' || after.settings[key] === null)
    .map((key) => ({
      key,
      waits: !HARMLESS.includes(key),
      apply: (model: Model) => withFacts(model, 'settings', { [key]: after.settings[key] }),
    }));
  const parts = (['lists', 'mappings'] as const)
    .filter((key) => after[key] !== before[key])
    .map((key) => ({
      key,
      waits: true,
      apply: (model: Model) => ({ ...model, [key]: after[key] }),
    }));
  return [
    ...settings,
    ...parts,
    ...phoneChanges(before.phones, after.phones),
    ...profileChanges(before.roster ?? [], after.roster ?? []),
    ...purseChanges(before.purse, after.purse),
  ];
}

function profileChanges(
  before: readonly PlayerProfile[],
  after: readonly PlayerProfile[],
): RemoteChange[] {
  const without = (
    some: readonly PlayerProfile[],
    others: readonly PlayerProfile[],
  ): PlayerProfile[] => some.filter(({ id }) => !others.some((other) => other.id === id));
  const change = (
    key: string,
    rosterOf: (roster: readonly PlayerProfile[]) => PlayerProfile[],
  ): RemoteChange => ({
    key,
    waits: true,
    apply: (model) => ({ ...model, roster: rosterOf(model.roster ?? []) }),
  });
  if (before === after) return [];
  return [
    ...without(after, before).map((added) => change(added.id, (roster) => [...roster, added])),
    ...without(before, after).map((gone) => change(gone.id, (roster) => without(roster, [gone]))),
  ];
}

/** A phone can only remove one. */
function phoneChanges(before: Model['phones'], after: Model['phones']): RemoteChange[] {
  return before
    .filter((phone) => !after.includes(phone))
    .map(({ id }) => ({
      key: id,
      waits: false,
      apply: (model) => ({ ...model, phones: model.phones.filter((each) => each.id !== id) }),
    }));
}

function purseChanges(before: Purse, after: Purse): RemoteChange[] {
  const entry = {
    coins: after.coins - before.coins,
    serviceCredits: after.serviceCredits - before.serviceCredits,
  };
  return before === after
    ? []
    : [{ key: 'purse', waits: false, apply: (model) => withEntry(model, entry) }];
}
