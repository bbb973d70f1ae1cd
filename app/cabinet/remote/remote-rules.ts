// What a phone may ask for, and what of that has to wait until nobody plays.
import { withMappingChanges, type Mappings } from '../../devices/mapping/mappings.ts';
import { withFacts, type Model } from '../../model/model.ts';
import type { PlayerProfile } from '../../model/players/player.ts';
import { withEntry } from '../../model/purse.ts';
import type { Purse } from '../../model/records/books.ts';
import type { Settings } from '../../model/settings/settings.ts';
import type { EffectName, RequestOf } from '../../shell/effects.ts';

type Rule = 'at once' | 'waits' | 'waits quietly' | 'if free' | 'ignored' | 'refused';

/** Any other is refused: it names a path, or needs somebody at the cabinet. */
const EFFECTS: { readonly [Name in EffectName]?: Rule } = {
  cue: 'ignored',
  listOutputs: 'waits quietly',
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
  listSkins: 'waits quietly',
  removeSkin: 'waits',
  quit: 'waits',
};

export function ruleFor(name: EffectName, request: unknown): Rule {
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
  /** What it would write over. It is dropped if the cabinet changes that while it waits. */
  readonly read?: (model: Model) => unknown;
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
      read: (model: Model) => model.settings[key],
    }));
  const lists = (['event', 'courses'] as const)
    .filter((key) => after.lists[key] !== before.lists[key])
    .map((key) => ({
      key: `${key} list`,
      waits: true,
      apply: (model: Model) => withFacts(model, 'lists', { [key]: after.lists[key] }),
      read: (model: Model) => model.lists[key],
    }));
  return [
    ...settings,
    ...lists,
    ...mappingChanges(before.mappings, after.mappings),
    ...phoneChanges(before.phones, after.phones),
    ...profileChanges(before.roster ?? [], after.roster ?? []),
    ...purseChanges(before.purse, after.purse),
  ];
}

function mappingChanges(before: Mappings, after: Mappings): RemoteChange[] {
  return Object.keys({ ...before, ...after })
    .filter((id) => after[id] !== before[id])
    .map((id) => ({
      key: `mapping of ${id}`,
      waits: true,
      apply: (model) => ({
        ...model,
        mappings: withMappingChanges(model.mappings, { [id]: after[id] ?? null }),
      }),
      read: (model) => model.mappings[id],
    }));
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
