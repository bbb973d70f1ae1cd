import type { Side } from '../../rules/chart/lanes.ts';
import { joined, t, type UiText } from '../../ui-text.ts';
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

const CONTROL_WORDS: Readonly<Record<string, UiText>> = {
  ...{ button: t`Button`, axis: t`Axis`, key: t`Key` },
  ...{ led: t`Light`, ordinal: t`Light`, usage: t`Control` },
};

/** `ordinal:1` becomes `Light 1`, and `ShiftLeft` becomes `Shift Left`. */
function bindingLabel(binding: Binding): UiText {
  const [, kind = '', name = '', rest = ''] = /^(\w+):(\S+)(.*)/.exec(binding) ?? [];
  const word = CONTROL_WORDS[kind];
  if (word) return t`${word} ${name.toUpperCase()}${rest}`;
  return binding.replace(/^hat\b/, 'Hat').replace(/([a-z])([A-Z\d])/g, '$1 $2');
}

export function entryLabel(entry: Binding | TurntableBinding): UiText {
  if (typeof entry === 'string') return bindingLabel(entry);
  if (entry.kind !== 'two-button') return bindingLabel(entry.control);
  return joined(
    [entry.clockwise, entry.anticlockwise].map((each) => each && bindingLabel(each)),
    ' / ',
  );
}

export function sidesLabel(sides: readonly Side[]): UiText {
  if (sides[0] === undefined) return t`No side`;
  return sides.length > 1 ? t`Both sides` : t`Side ${sides[0] + 1}`;
}
