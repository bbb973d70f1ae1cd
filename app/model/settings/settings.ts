import { PHONE_SETTINGS, SPICE_SETTINGS, STRIP_SETTINGS } from './accessory-settings.ts';
import { COIN_SETTINGS, EVENT_SETTINGS, MODE_SETTINGS } from './arcade-settings.ts';
import {
  LANGUAGE_SETTINGS,
  PLAYER_SETTINGS,
  SKIN_SETTINGS,
  SLIDER_SETTINGS,
  SYSTEM_SETTINGS,
} from './cabinet-settings.ts';
import { initialValuesOf, type Declaration, type ValuesOf } from './declaration.ts';
import { LIBRARY_SETTINGS } from './library-settings.ts';
import { NETWORK_SETTINGS } from './network-settings.ts';
import { SOUND_SETTINGS } from './sound-settings.ts';
import {
  GAME_SETTINGS,
  OFFSET_SETTINGS,
  SCREEN_SETTINGS,
  SYNC_SETTINGS,
} from './timing-settings.ts';

/** Each group is a page of the operator menu. The file is flat, so that one bad field costs that field alone. */
const DECLARED = {
  ...GAME_SETTINGS,
  ...SCREEN_SETTINGS,
  ...SOUND_SETTINGS,
  ...SYNC_SETTINGS,
  ...OFFSET_SETTINGS,
  ...LIBRARY_SETTINGS,
  ...COIN_SETTINGS,
  ...MODE_SETTINGS,
  ...EVENT_SETTINGS,
  ...NETWORK_SETTINGS,
  ...PHONE_SETTINGS,
  ...SPICE_SETTINGS,
  ...STRIP_SETTINGS,
  ...SLIDER_SETTINGS,
  ...PLAYER_SETTINGS,
  ...SKIN_SETTINGS,
  ...LANGUAGE_SETTINGS,
  ...SYSTEM_SETTINGS,
};

export type Settings = ValuesOf<typeof DECLARED>;

export const SETTINGS: { readonly [Key in keyof Settings]: Declaration<Settings[Key], Settings> } =
  DECLARED;
export const DEFAULT_SETTINGS: Settings = initialValuesOf(DECLARED);
