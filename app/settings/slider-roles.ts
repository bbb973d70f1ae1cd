import { SLIDER_TOP } from '../input/cabinet-input.ts';
import { GREEN_NUMBER, LANE_COVER } from '../play/scroll.ts';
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

/** What a slider in this role sets, at this position. */
export function settingsAt(role: SliderRole, position: number): Partial<Settings> {
  const volume = Math.round((100 * position) / SLIDER_TOP);
  switch (role) {
    case 'none':
      return {};
    case 'master-volume':
      return { masterVolume: volume };
    case 'keysound-volume':
      return { keyVolume: volume };
    case 'music-volume':
      return { backgroundVolume: volume };
    case 'menu-volume':
      return { effectVolume: volume };
    case 'hi-speed':
      return { greenNumber: SLOWEST_GREEN - position * GREEN_PER_POSITION };
    case 'lane-cover':
      // Its edge follows the knob: at the top, nothing is covered.
      return { laneCoverPercent: (LANE_COVER.highest * (SLIDER_TOP - position)) / SLIDER_TOP };
  }
}
