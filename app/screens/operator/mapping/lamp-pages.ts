import { cycle } from '../../../cycle.ts';
import { keyInputs, LIT_BUTTONS, START_INPUTS } from '../../../devices/input/cabinet-input.ts';
import { CHANNELS, LAMPS, SPOTLIGHTS, type Lamp } from '../../../devices/lamps/lamps.ts';
import { LAMP_WORDS } from '../../../devices/mapping/binding.ts';
import type { Output } from '../../../devices/mapping/controller-status.ts';
import { sidesOf, useOfOutput, withOutput } from '../../../devices/mapping/edit-layout.ts';
import type { Layout } from '../../../devices/mapping/layout.ts';
import { entryLabel, partLabel } from '../../../devices/mapping/part-labels.ts';
import { isAmong } from '../../../is-among.ts';
import type { MappedDevice } from '../../../model/devices.ts';
import { ALL_KEYS, hint } from '../../../shell/hints.ts';
import type { MenuItem } from '../../../shell/menu.ts';
import type { Opener } from '../../../shell/screen.ts';
import { t } from '../../../ui-text.ts';
import { back } from '../page/items.ts';
import { devicePage, PATIENCE_SECONDS } from './device-page.ts';

const NAMING_HINTS = [
  hint(ALL_KEYS, '', t`This one is lit`),
  hint('turntable', t`Up / Down`, t`Another answer`),
  hint({ button: 'WAIT' }, 'Esc', t`Finish`, 'back'),
];

/** Outputs that do not say they are lamps are tried only on a board that has no others. */
export function nameableOutputs({ outputs, layout }: MappedDevice): readonly Output[] {
  const free = outputs.filter(({ name }) => !layout.ticker.includes(name));
  const lamps = free.filter(({ looksLikeLamp }) => looksLikeLamp);
  return lamps.length > 0 ? lamps : free;
}

/** Most boards have their lamps in the order of their keys, and then of E1 to E4. Lamps that have been named stay. */
export function withLampsGuessed(layout: Layout, device: MappedDevice): Layout {
  if (Object.keys(layout.lamps).length > 0) return layout;
  const [side = 0] = sidesOf(layout);
  const inOrder = Object.values(device.lampsInOrder).flat();
  const outputs =
    inOrder.length > 0
      ? inOrder
      : device.outputs.filter((each) => each.looksLikeLamp).map(({ name }) => name);
  const lamps = [...keyInputs(side), START_INPUTS[side], 'effect', 'vefx', 'service'] as const;
  return lamps.reduce(
    (guessed, lamp, at) =>
      outputs[at] ? withOutput(guessed, outputs[at], { lamp, word: undefined }) : guessed,
    layout,
  );
}

function outputLabel(layout: Layout, output: string): string {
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
export function nameLampsPage(id: string, at = 0): Opener {
  return devicePage(id, ({ host, device, cursor, remap }) => {
    const { layout } = device;
    const outputs = nameableOutputs(device);
    const name = outputs[at]?.name ?? '';

    function goOnWith(named: Layout): void {
      remap(named);
      if (at + 1 < outputs.length) host.replace(nameLampsPage(id, at + 1));
      else host.close();
    }
    const lampItem = (lamp: Lamp): MenuItem => ({
      label: partLabel(lamp),
      help: t`For an RGB lamp, give the same name to its three outputs.`,
      select: () => goOnWith(withNamed(layout, outputs, at, lamp)),
    });

    return {
      title: t`Which lamp is lit?`,
      litOutput: name,
      seconds: PATIENCE_SECONDS,
      hints: cursor === 0 ? NAMING_HINTS : undefined,
      facts: [
        [t`Output`, t`${at + 1} of ${outputs.length}`],
        [t`Its name`, entryLabel(name)],
        [t`Shows now`, outputLabel(layout, name)],
      ],
      items: [
        {
          label: t`Press the button that is lit`,
          help: t`For any other answer, turn the turntable.`,
        },
        {
          label: t`Nothing is lit`,
          help: t`This output will stay off.`,
          select: () => goOnWith(withOutput(layout, name, undefined)),
        },
        back(host, t`Finish`, t`Leaves the other outputs as they are.`),
        ...(['neon', ...SPOTLIGHTS, ...LIT_BUTTONS] as const).map(lampItem),
      ],
      takeGesture({ kind, input }) {
        if (kind !== 'press' || cursor !== 0 || !isAmong(LIT_BUTTONS, input)) return false;
        host.cue('change');
        lampItem(input).select?.();
        return true;
      },
    };
  });
}

export function outputsPage(id: string): Opener {
  return devicePage(id, ({ host, device, cursor, remap }) => {
    const { layout } = device;
    const outputs = nameableOutputs(device);

    const outputItem = ({ name, hasLevels }: Output): MenuItem => {
      const use = useOfOutput(layout, name);
      const restyled = use && { ...use, word: cycle([undefined, ...LAMP_WORDS], use.word) };
      return {
        label: entryLabel(name),
        value: outputLabel(layout, name),
        help: hasLevels
          ? t`It is lit now. Change its lamp, or select: level, on-off, R, G, B.`
          : t`It is lit now. Change its lamp.`,
        select: hasLevels && use ? () => remap(withOutput(layout, name, restyled)) : undefined,
        adjust(steps) {
          const lamp = cycle([undefined, ...LAMPS], use?.lamp, steps);
          remap(withOutput(layout, name, lamp && { lamp, word: use?.word }));
        },
      };
    };
    return {
      title: t`Single lamps`,
      litOutput: outputs[cursor]?.name,
      items: [...outputs.map(outputItem), back(host)],
    };
  });
}
