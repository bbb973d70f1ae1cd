import { SLIDER_TOP, type SliderChange } from '../devices/input/cabinet-input.ts';
import { GREEN_NUMBER, SUDDEN } from '../rules/play/scroll.ts';
import { withFacts, type Model } from './model.ts';
import type { PlayerOptions } from './players/options.ts';
import { playersOf, withOptions } from './seating.ts';
import type { SliderRole } from './settings/cabinet-settings.ts';
import type { Settings } from './settings/settings.ts';

/** Sixteen positions cannot span every green number, so they span those that people play at. */
const SLOWEST_GREEN = 520;
const GREEN_PER_POSITION = 2 * GREEN_NUMBER.step;

interface SliderSetting {
  readonly settings?: Partial<Settings>;
  readonly options?: Partial<PlayerOptions>;
}

/** Where a slider merely stands sets nothing: one that is not wired would mute the cabinet. */
export function withSlider(model: Model, { slider, position, hasMoved }: SliderChange): Model {
  const shown = { ...model, sliders: { ...model.sliders, [slider]: position } };
  const { settings, options } = hasMoved ? settingAt(model.settings[slider], position) : {};
  const [player] = playersOf(model);

  if (options && player) return withOptions(shown, player, options);
  return settings ? withFacts(shown, 'settings', settings) : shown;
}

function settingAt(role: SliderRole, position: number): SliderSetting {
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
      return {
        options: { hiSpeed: 0, greenNumber: SLOWEST_GREEN - position * GREEN_PER_POSITION },
      };
    case 'lane-cover': {
      // Its edge follows the knob: at the top, nothing is covered.
      const sudden = (SUDDEN.highest * (SLIDER_TOP - position)) / SLIDER_TOP;
      return { options: { isSuddenOn: true, sudden } };
    }
  }
}
