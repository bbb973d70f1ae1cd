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

export function entryLabel(entry: Binding | TurntableBinding): string {
  if (typeof entry === 'string') return entry;
  if (entry.kind !== 'two-button') return entry.control;
  return [entry.clockwise, entry.anticlockwise].filter(Boolean).join(' / ');
}

export function sidesLabel(sides: readonly Side[]): string {
  if (sides[0] === undefined) return 'No side';
  return sides.length > 1 ? 'Both sides' : `Side ${sides[0] + 1}`;
}
