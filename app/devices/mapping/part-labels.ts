import type { Side } from '../../rules/chart/lanes.ts';
import type { CabinetInput, Slider } from '../input/cabinet-input.ts';
import type { Lamp } from '../lamps/lamps.ts';
import type { Binding } from './binding.ts';
import type { TurntableBinding } from './layout.ts';

/** `p1.key3` becomes `P1 KEY 3`. */
export function partLabel(part: CabinetInput | Slider | Lamp): string {
  return part
    .replace(/^(left|right)\./, '$1 spot ')
    .replace('.', ' ')
    .replace(/(key|slider)(\d)/, '$1 $2')
    .toUpperCase();
}

const CONTROL_WORDS: Readonly<Record<string, string>> = {
  ...{ button: 'Button', axis: 'Axis', key: 'Key' },
  ...{ led: 'Light', ordinal: 'Light', usage: 'Control' },
};

/** `ordinal:1` becomes `Light 1`, and `ShiftLeft` becomes `Shift Left`. */
function bindingLabel(binding: Binding): string {
  return binding
    .replace(/^(\w+):(\S+)/, (whole, kind: string, name: string) =>
      CONTROL_WORDS[kind] ? `${CONTROL_WORDS[kind]} ${name.toUpperCase()}` : whole,
    )
    .replace(/^hat\b/, 'Hat')
    .replace(/([a-z])([A-Z\d])/g, '$1 $2');
}

export function entryLabel(entry: Binding | TurntableBinding): string {
  if (typeof entry === 'string') return bindingLabel(entry);
  if (entry.kind !== 'two-button') return bindingLabel(entry.control);
  return [entry.clockwise, entry.anticlockwise]
    .flatMap((each) => (each ? bindingLabel(each) : []))
    .join(' / ');
}

export function sidesLabel(sides: readonly Side[]): string {
  if (sides[0] === undefined) return 'No side';
  return sides.length > 1 ? 'Both sides' : `Side ${sides[0] + 1}`;
}
