// Which skin is used, and how it is set up. This much is stored.
import * as z from 'zod';
import { MODES, type Mode } from '../rules/chart/lanes.ts';

/** An entry is the name of a package, a slash, and the path of an entry file within it. */
export const OWN_SKIN = '.own/play.luaskin';

/** The name of a file that may be an entry. */
export const SKIN_ENTRY = /\.(luaskin|json)$/i;

const name = z.string().max(500);

const offsetSchema = z.record(z.enum(['x', 'y', 'w', 'h', 'r', 'a']), z.int());
export type Offset = z.infer<typeof offsetSchema>;
export const NO_OFFSET: Offset = { x: 0, y: 0, w: 0, h: 0, r: 0, a: 0 };

/** Only what has been changed, by the names that the skin gives. Null is a random choice. */
const skinSettingsSchema = z.object({
  options: z.record(name, z.int().nullable()),
  files: z.record(name, name.nullable()),
  offsets: z.record(name, offsetSchema),
});
export type SkinSettings = z.infer<typeof skinSettingsSchema>;
export const NO_SETTINGS: SkinSettings = { options: {}, files: {}, offsets: {} };

export const skinPreferencesSchema = z.object({
  entries: z.partialRecord(z.enum(Object.keys(MODES) as Mode[]), name),
  /** By entry, so that to try another skin loses nothing. */
  settings: z.record(name, skinSettingsSchema),
});
export type SkinPreferences = z.infer<typeof skinPreferencesSchema>;
export const NO_PREFERENCES: SkinPreferences = { entries: {}, settings: {} };

export interface SkinChoice {
  readonly entry: string;
  readonly settings: SkinSettings;
  /** Of our own look, which stands in if this one fails. */
  readonly ownSettings: SkinSettings;
}

/** The first of the preferences that has a say decides. */
export function choiceOf(entry: string, preferences: readonly SkinPreferences[]): SkinChoice {
  const settingsOf = (wanted: string): SkinSettings =>
    preferences.map(({ settings }) => settings[wanted]).find(Boolean) ?? NO_SETTINGS;
  return { entry, settings: settingsOf(entry), ownSettings: settingsOf(OWN_SKIN) };
}

export function entryFor(mode: Mode, preferences: readonly SkinPreferences[]): string {
  return preferences.map(({ entries }) => entries[mode]).find(Boolean) ?? OWN_SKIN;
}

export function splitEntry(entry: string): [packageName: string, path: string] {
  const slash = entry.indexOf('/');
  return [entry.slice(0, slash), entry.slice(slash + 1)];
}
