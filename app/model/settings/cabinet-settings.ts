import { z } from 'zod';
import type { Slider } from '../../devices/input/cabinet-input.ts';
import { partLabel } from '../../devices/mapping/part-labels.ts';
import { PIN_LENGTH } from '../../net/scores/api.ts';
import { NO_PREFERENCES, skinPreferencesSchema } from '../../skin/choice.ts';
import { choice, stored, toggle, type Declaration } from './declaration.ts';

const ROLE_LABELS = {
  none: 'Nothing',
  'master-volume': 'Master volume',
  'keysound-volume': 'Keysound volume',
  'music-volume': 'Music volume',
  'menu-volume': 'Menu volume',
  'hi-speed': 'Hi-speed',
  'lane-cover': 'Lane cover',
};
export type SliderRole = keyof typeof ROLE_LABELS;

function slider(name: Slider, initial: SliderRole): Declaration<SliderRole, unknown> {
  return {
    ...choice(Object.keys(ROLE_LABELS) as SliderRole[], initial, (role) => ROLE_LABELS[role]),
    label: partLabel(name),
    help: 'It sets this whenever it is moved.',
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
    label: 'Swap the readers',
    help: 'Tap a card on one to see which side it is.',
  },
};

export const SKIN_SETTINGS = {
  /** For whoever has chosen none. */
  skins: stored(skinPreferencesSchema, NO_PREFERENCES),
  fixesSkin: {
    ...toggle(false),
    label: 'Fix the skin',
    help: "Everyone plays with the cabinet's skin, as it is set here.",
  },
};

export const SYSTEM_SETTINGS = {
  startsAtLogin: {
    ...toggle(false),
    label: 'Start at login',
    help: 'Opens this cabinet fullscreen whenever this user logs in.',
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
    label: 'Set the PIN',
    help: 'Four of the seven keys, which then stand before this menu and every way out.',
  },
};
