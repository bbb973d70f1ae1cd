import { cycle } from '../../cycle.ts';
import { isAmong, LIT_BUTTONS } from '../../devices/input/cabinet-input.ts';
import { CHANNELS, LAMPS, SPOTLIGHTS, type Lamp } from '../../devices/lamps/lamps.ts';
import { LAMP_WORDS } from '../../devices/mapping/binding.ts';
import type { Output } from '../../devices/mapping/controller-status.ts';
import { useOfOutput, withOutput } from '../../devices/mapping/edit-layout.ts';
import type { Layout } from '../../devices/mapping/layout.ts';
import { BACK, type MenuAction, type MenuItem } from '../menu.ts';
import { BACK_WHEN_LEFT_ALONE, devicePage, remap, type DeviceInHand } from './device-in-hand.ts';
import { partLabel } from './part-labels.ts';

/** Outputs that do not say they are lamps are tried only on a board that has no others. */
export function nameableOutputs({ outputs, layout }: DeviceInHand): readonly Output[] {
  const free = outputs.filter(({ name }) => !layout.ticker.includes(name));
  const lamps = free.filter(({ looksLikeLamp }) => looksLikeLamp);
  return lamps.length > 0 ? lamps : free;
}

function useLabel(layout: Layout, output: string): string {
  const use = useOfOutput(layout, output);
  if (use) return [partLabel(use.lamp), use.word].filter(Boolean).join(', ');
  return layout.ticker.includes(output) ? 'TICKER' : '-';
}

/** Three outputs with levels that are given the same lamp in a row are its red, green and blue. */
function withNamed(layout: Layout, outputs: readonly Output[], at: number, lamp: Lamp): Layout {
  const named = withOutput(layout, outputs[at]?.name ?? '', { lamp, word: undefined });
  const three = outputs.slice(Math.max(0, at - 2), at + 1).filter(({ name, hasLevels }) => {
    const use = useOfOutput(named, name);
    return hasLevels && use?.lamp === lamp && use.word === undefined;
  });
  if (three.length < CHANNELS.length) return named;

  return three.reduce(
    (result, { name }, index) => withOutput(result, name, { lamp, word: CHANNELS[index] }),
    named,
  );
}

/** Lights each output in turn, for the operator to say what it is. */
export const nameLampsPage = devicePage((device, { output: at, cursor }) => {
  const { layout } = device;
  const outputs = nameableOutputs(device);
  const name = outputs[at]?.name ?? '';

  const next = (named: Layout): MenuAction => ({
    ...remap(device, named),
    ...(at + 1 < outputs.length ? { screen: { output: at + 1, cursor: 0 } } : { go: 'back' }),
  });
  const lampItem = (lamp: Lamp): MenuItem => ({
    label: partLabel(lamp),
    help: 'For an RGB lamp, give the same name to its three outputs.',
    select: next(withNamed(layout, outputs, at, lamp)),
  });

  return {
    title: 'Which lamp is lit?',
    litOutput: name,
    timeout: BACK_WHEN_LEFT_ALONE,
    facts: [
      ['Output', `${at + 1} of ${outputs.length}`],
      ['Its name', name],
      ['Shows now', useLabel(layout, name)],
    ],
    items: [
      { label: 'Press the button that is lit', help: 'For any other answer, turn the turntable.' },
      {
        label: 'Nothing is lit',
        help: 'This output will stay off.',
        select: next(withOutput(layout, name, undefined)),
      },
      { ...BACK, label: 'Finish', help: 'Leaves the other outputs as they are.' },
      ...(['neon', ...SPOTLIGHTS, ...LIT_BUTTONS] as const).map(lampItem),
    ],
    onPress: (input) =>
      cursor === 0 && isAmong(LIT_BUTTONS, input) ? lampItem(input).select : undefined,
  };
});

export const outputsPage = devicePage((device, { cursor }) => {
  const { layout } = device;
  const outputs = nameableOutputs(device);

  const outputItem = ({ name, hasLevels }: Output): MenuItem => {
    const use = useOfOutput(layout, name);
    const restyled = use && { ...use, word: cycle([undefined, ...LAMP_WORDS], use.word) };
    return {
      label: name,
      value: useLabel(layout, name),
      help: `It is lit now. Change its lamp${hasLevels ? ', or select: level, on-off, R, G, B' : ''}.`,
      select: hasLevels && use ? remap(device, withOutput(layout, name, restyled)) : undefined,
      adjust(steps) {
        const lamp = cycle([undefined, ...LAMPS], use?.lamp, steps);
        return remap(device, withOutput(layout, name, lamp && { lamp, word: use?.word }));
      },
    };
  };
  return {
    title: 'Single lamps',
    litOutput: outputs[cursor]?.name,
    items: [...outputs.map(outputItem), BACK],
  };
});
