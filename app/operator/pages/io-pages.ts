import { onOff } from '../../rules/labels/labels.ts';
import type { CabinetState } from '../../cabinet/state.ts';
import { SLIDERS } from '../../devices/input/cabinet-input.ts';
import { LAMPS, type Lamp } from '../../devices/lamps/lamps.ts';
import { isEmpty } from '../../devices/mapping/layout.ts';
import { SLIDER_ROLES, type SliderRole } from '../../model/settings/slider-roles.ts';
import { useLabel } from '../mapping/controller-pages.ts';
import { devicesOf } from '../mapping/device-in-hand.ts';
import { partLabel } from '../mapping/part-labels.ts';
import { BACK, choice, link, type Fact, type MenuItem, type PageBuilder } from '../menu.ts';

const ROLE_LABELS: Readonly<Record<SliderRole, string>> = {
  none: 'Nothing',
  'master-volume': 'Master volume',
  'keysound-volume': 'Keysound volume',
  'music-volume': 'Music volume',
  'menu-volume': 'Menu volume',
  'hi-speed': 'Hi-speed',
  'lane-cover': 'Lane cover',
};

function controllerFacts(state: CabinetState): Fact[] {
  const inUse = devicesOf(state).filter(
    ({ link, layout }) => link !== 'keyboard' && !isEmpty(layout),
  );
  if (inUse.length === 0) return [['Controllers', 'None in use']];
  return inUse.map((device) => [useLabel(device), device.name]);
}

export const ioPage: PageBuilder = (state) => ({
  title: 'I/O check',
  facts: controllerFacts(state),
  items: [
    link('Inputs', 'inputs', 'Shows every key, button, turntable and slider live.'),
    link('Lamps', 'lamps', 'Lights each lamp by hand, and runs through the ticker.'),
    link('Sliders', 'sliders', 'What each of the five sliders sets.'),
    BACK,
  ],
});

export const lampsPage: PageBuilder = (state, { litLamps }) => {
  const lampItem = (label: string, lamps: readonly Lamp[]): MenuItem => {
    const isLit = lamps.every((lamp) => litLamps.includes(lamp));
    const others = litLamps.filter((lamp) => !lamps.includes(lamp));
    return {
      label,
      value: onOff(isLit),
      help: 'On this page, lamps do not follow their keys.',
      adjust: () => ({ screen: { litLamps: isLit ? others : [...others, ...lamps] } }),
    };
  };

  return {
    title: 'Lamps',
    facts: [...controllerFacts(state), ['Ticker', state.ticker.shown]],
    items: [
      lampItem('All lamps', LAMPS),
      ...LAMPS.map((lamp) => lampItem(partLabel(lamp), [lamp])),
      BACK,
    ],
  };
};

export const slidersPage: PageBuilder = ({ settings, sliders }) => ({
  title: 'Sliders',
  facts: SLIDERS.map((slider) => [partLabel(slider), String(sliders[slider] ?? 'Not heard of')]),
  items: [
    ...SLIDERS.map((slider) => {
      const wording = { label: partLabel(slider), help: 'It sets this whenever it is moved.' };
      return choice(settings, slider, wording, SLIDER_ROLES, (role) => ROLE_LABELS[role]);
    }),
    BACK,
  ],
});
