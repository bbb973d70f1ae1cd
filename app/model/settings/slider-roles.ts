import { SLIDER_TOP } from '../../devices/input/cabinet-input.ts';
import { GREEN_NUMBER, SUDDEN } from '../../rules/play/scroll.ts';
import type { PlayerOptions } from '../players/options.ts';
import type { Settings } from './settings.ts';

export const SLIDER_ROLES = [
  'none',
  'master-volume',
  'keysound-volume',
  'music-volume',
  'menu-volume',
  'hi-speed',
  'lane-cover',
] as const;

export type SliderRole = (typeof SLIDER_ROLES)[number];

/** Sixteen positions cannot span every green number, so they span those that people play at. */
const SLOWEST_GREEN = 520;
const GREEN_PER_POSITION = 2 * GREEN_NUMBER.step;

export interface SliderSetting {
  readonly settings?: Partial<Settings>;
  readonly options?: Partial<PlayerOptions>;
}

/** What a slider in this role sets, at this position. */
export function settingAt(role: SliderRole, position: number): SliderSetting {
  const volume = Math.round((100 * position) / SLIDER_TOP);
  switch (role) {
    case 'none':
      return {};
    case 'master-volume':
      return { settings: { masterVolume: volume } };
    case 'keysound-volume':
      return { settings: { keyVolume: volume } };
    case 'music-volume':
      return { settings: { backgroundVolume: volume } };
    case 'menu-volume':
      return { settings: { effectVolume: volume } };
    case 'hi-speed':
      return { options: { greenNumber: SLOWEST_GREEN - position * GREEN_PER_POSITION } };
    case 'lane-cover': {
      // Its edge follows the knob: at the top, nothing is covered.
      const sudden = (SUDDEN.highest * (SLIDER_TOP - position)) / SLIDER_TOP;
      return { options: { isSuddenOn: true, sudden } };
    }
  }
}
