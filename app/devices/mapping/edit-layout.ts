import { isAmong } from '../../is-among.ts';
import { SIDES, type Side } from '../../rules/chart/lanes.ts';
import {
  BUTTON_INPUTS,
  keyInputs,
  SLIDERS,
  TURNTABLE_INPUTS,
  turntableInput,
  type ButtonInput,
  type Slider,
  type TurntableInput,
} from '../input/cabinet-input.ts';
import type { Lamp } from '../lamps/lamps.ts';
import { bindingOf, controlOf, wordOf, type Binding } from './binding.ts';
import { MOST_BINDINGS, rowsOf, type Layout, type TurntableBinding } from './layout.ts';

/** A control of the cabinet that a device's controls can be bound to. */
export type Part = ButtonInput | TurntableInput | Slider;

const PARTS: readonly Part[] = [...BUTTON_INPUTS, ...TURNTABLE_INPUTS, ...SLIDERS];

function tableOf(part: Part): 'buttons' | 'turntables' | 'sliders' {
  if (isAmong(TURNTABLE_INPUTS, part)) return 'turntables';
  return isAmong(SLIDERS, part) ? 'sliders' : 'buttons';
}

export function entriesOf(layout: Layout, part: Part): (Binding | TurntableBinding)[] {
  const table: Partial<Record<Part, (Binding | TurntableBinding)[]>> = layout[tableOf(part)];
  return table[part] ?? [];
}

export function withEntries(
  layout: Layout,
  part: Part,
  entries: readonly (Binding | TurntableBinding)[],
): Layout {
  const table = tableOf(part);
  const kept = [...new Set(entries)].slice(-MOST_BINDINGS);
  return { ...layout, [table]: withoutEmptyRows<unknown>({ ...layout[table], [part]: kept }) };
}

function withoutEmptyRows<Entry>(rows: Record<string, Entry[]>): Record<string, Entry[]> {
  return Object.fromEntries(Object.entries(rows).filter(([, entries]) => entries.length > 0));
}

/** All that is bound to a part, with a turntable's controls spelled out. */
function bindingsOf(layout: Layout, part: Part): Binding[] {
  return entriesOf(layout, part).flatMap((entry) => {
    if (typeof entry === 'string') return entry;
    if (entry.kind !== 'two-button') return entry.control;
    return [entry.clockwise, entry.anticlockwise].filter((contact) => contact !== undefined);
  });
}

/** The two ends of an axis, or the four ways of a hat, are different buttons. */
function overlap(a: Binding, b: Binding): boolean {
  const words = [wordOf(a), wordOf(b)].filter((word) => word && word !== 'inverted');
  return controlOf(a) === controlOf(b) && (words.length < 2 || words[0] === words[1]);
}

export function partsBoundTo(layout: Layout, binding: Binding): Part[] {
  return PARTS.filter((part) => bindingsOf(layout, part).some((each) => overlap(each, binding)));
}

/** The other parts that a control of this one also works. */
export function conflictsOf(layout: Layout, part: Part): Part[] {
  const parts = bindingsOf(layout, part).flatMap((binding) => partsBoundTo(layout, binding));
  return [...new Set(parts)].filter((other) => other !== part);
}

export function boundControlsOf(layout: Layout): Set<string> {
  return new Set(PARTS.flatMap((part) => bindingsOf(layout, part).map(controlOf)));
}

/** The sides on which it has a key or the turntable. */
export function sidesOf(layout: Layout): Side[] {
  return SIDES.filter((side) =>
    [...keyInputs(side), turntableInput(side)].some((part) => entriesOf(layout, part).length > 0),
  );
}

export function withSidesSwapped(layout: Layout): Layout {
  const swap = (part: string): string =>
    part.replace(/^p([12])\./, (_, number) => (number === '1' ? 'p2.' : 'p1.'));
  const swapped = <Rows extends object>(rows: Rows): Rows =>
    Object.fromEntries(Object.entries(rows).map(([part, row]) => [swap(part), row])) as Rows;

  const { buttons, turntables, lamps } = layout;
  return {
    ...layout,
    buttons: swapped(buttons),
    turntables: swapped(turntables),
    lamps: swapped(lamps),
  };
}

/** A layout for both sides, or for neither, stays as it is. */
export function onSide(layout: Layout, side: Side): Layout {
  const sides = sidesOf(layout);
  return sides.length === 1 && sides[0] !== side ? withSidesSwapped(layout) : layout;
}

export interface OutputUse {
  readonly lamp: Lamp;
  readonly word: string | undefined;
}

export function useOfOutput(layout: Layout, output: string): OutputUse | undefined {
  for (const [lamp, bindings] of rowsOf(layout.lamps)) {
    const binding = bindings.find((each) => controlOf(each) === output);
    if (binding) return { lamp, word: wordOf(binding) };
  }
  return undefined;
}

/** An output shows one lamp, or none. */
export function withOutput(layout: Layout, output: string, use: OutputUse | undefined): Layout {
  const lamps: Record<string, Binding[]> = {};
  for (const [lamp, bindings] of rowsOf(layout.lamps)) {
    lamps[lamp] = bindings.filter((binding) => controlOf(binding) !== output);
  }
  if (use) {
    const others = lamps[use.lamp] ?? [];
    lamps[use.lamp] = [...others, bindingOf(output, use.word)].slice(-MOST_BINDINGS);
  }
  return { ...layout, lamps: withoutEmptyRows(lamps) };
}

export function inverted(binding: TurntableBinding): TurntableBinding {
  switch (binding.kind) {
    case 'two-button':
      return { ...binding, clockwise: binding.anticlockwise, anticlockwise: binding.clockwise };
    case 'three-state':
      return { ...binding, clockwise: binding.anticlockwise, anticlockwise: binding.clockwise };
    default:
      return { ...binding, isInverted: !binding.isInverted };
  }
}
