import { z } from 'zod';
import type { Slider } from '../../devices/input/cabinet-input.ts';
import { partLabel } from '../../devices/mapping/part-labels.ts';
import { LANGUAGE_NAMES } from '../../languages.ts';
import { PIN_LENGTH } from '../../net/scores/api.ts';
import { NO_PREFERENCES, skinPreferencesSchema } from '../../skin/choice.ts';
import { t } from '../../ui-text.ts';
import { namedChoice, stored, toggle, type Declaration } from './declaration.ts';

const ROLE_LABELS = {
  none: t`Nothing`,
  'master-volume': t`Master volume`,
  'keysound-volume': t`Keysound volume`,
  'music-volume': t`Music volume`,
  'menu-volume': t`Menu volume`,
  'hi-speed': t`Hi-speed`,
  'lane-cover': t`Lane cover`,
};
export type SliderRole = keyof typeof ROLE_LABELS;

function slider(name: Slider, initial: SliderRole): Declaration<SliderRole, unknown> {
  return {
    ...namedChoice(ROLE_LABELS, initial),
    label: partLabel(name),
    help: t`It sets this whenever it is moved.`,
  };
}

export const SLIDER_SETTINGS = {
  slider1: slider('slider1', 'master-volume'),
  slider2: slider('slider2', 'keysound-volume'),
  slider3: slider('slider3', 'music-volume'),
  slider4: slider('slider4', 'hi-speed'),
  slider5: slider('slider5', 'lane-cover'),
};

export const PLAYER_SETTINGS = {
  /** The id of the profile that plays at home. */
  homeProfile: stored(z.string().max(500).nullable(), null),
  swapCardReaders: {
    ...toggle(false),
    label: t`Swap the readers`,
    help: t`Tap a card on one to see which side it is.`,
  },
};

export const SKIN_SETTINGS = {
  /** For whoever has chosen none. */
  skins: stored(skinPreferencesSchema, NO_PREFERENCES),
  fixesSkin: {
    ...toggle(false),
    label: t`Fix the skin`,
    help: t`Everyone plays with the cabinet's skin, as it is set here.`,
  },
};

export const LANGUAGE_SETTINGS = {
  language: {
    ...namedChoice({ auto: t`Auto`, ...LANGUAGE_NAMES }, 'auto'),
    label: t`Language`,
    help: t`Auto follows the system. Each player can choose their own.`,
  },
};

export const SYSTEM_SETTINGS = {
  startsAtLogin: {
    ...toggle(false),
    label: t`Start at login`,
    help: t`Opens this cabinet fullscreen whenever this user logs in.`,
  },
  /** Its digits are the keys from 1 to 7. */
  operatorPin: {
    ...stored(
      z
        .string()
        .regex(new RegExp(`^[1-7]{${PIN_LENGTH}}$`))
        .nullable(),
      null,
    ),
    label: t`Set the PIN`,
    help: t`Four of the seven keys, which then stand before this menu and every way out.`,
  },
};
