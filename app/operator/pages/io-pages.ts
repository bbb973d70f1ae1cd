import type { Machine } from '../../cabinet/state.ts';
import { SIDES } from '../../chart/lanes.ts';
import { keyInputs, START_INPUTS, type CabinetInput } from '../../input/cabinet-input.ts';
import { BACK, link, type Fact, type MenuItem, type PageBuilder } from '../menu.ts';

const LAMPS: readonly CabinetInput[] = [
  ...SIDES.flatMap((side) => [...keyInputs(side), START_INPUTS[side]]),
  'effect',
  'vefx',
  'service',
];

/** `p1.key3` becomes `P1 KEY 3`. */
export function inputLabel(input: CabinetInput): string {
  return input.replace('.', ' ').replace('key', 'key ').toUpperCase();
}

function controllerFacts({ controllers }: Machine): Fact[] {
  if (controllers.length === 0) return [['Controllers', 'None found']];
  return controllers.map(({ name, side }) => [side === null ? 'Unused' : `Side ${side + 1}`, name]);
}

export const ioPage: PageBuilder = ({ machine }) => ({
  title: 'I/O check',
  facts: controllerFacts(machine),
  items: [
    link('Inputs', 'inputs', 'Shows every key, button and turntable live.'),
    link('Lamps', 'lamps', 'Lights each lamp by hand.'),
    BACK,
  ],
});

export const lampsPage: PageBuilder = ({ machine }, { litLamps }) => {
  const lampItem = (label: string, lamps: readonly CabinetInput[]): MenuItem => {
    const isLit = lamps.every((lamp) => litLamps.includes(lamp));
    const others = litLamps.filter((lamp) => !lamps.includes(lamp));
    return {
      label,
      value: isLit ? 'On' : 'Off',
      help: 'On this page, lamps do not follow their keys.',
      adjust: () => ({ screen: { litLamps: isLit ? others : [...others, ...lamps] } }),
    };
  };

  return {
    title: 'Lamps',
    facts: controllerFacts(machine),
    items: [
      lampItem('All lamps', LAMPS),
      ...LAMPS.map((lamp) => lampItem(inputLabel(lamp), [lamp])),
      BACK,
    ],
  };
};
