// Which skin is used, and how it is set up. This much is stored.
import * as z from 'zod';
import { MODES, type Mode } from '../rules/chart/lanes.ts';
import { NO_SETTINGS, skinSettingsSchema, type SkinSettings } from './format/skin-settings.ts';

/** An entry is the name of a package, a slash, and the path of an entry file within it. */
export const OWN_SKIN = '.own/play.luaskin';

/** The name of a file that may be an entry. */
export const SKIN_ENTRY = /\.(luaskin|json)$/i;

const entrySchema = z.string().max(500);

export const skinPreferencesSchema = z.object({
  entries: z.partialRecord(z.enum(Object.keys(MODES) as Mode[]), entrySchema),
  /** By entry, so that to try another skin loses nothing. */
  settings: z.record(entrySchema, skinSettingsSchema),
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
