// The menu's items for what a skin lets be set.
import { among, within } from '../../model/settings/declaration.ts';
import type { PlaySide } from '../../rules/play/play-setup.ts';
import { dialItem, type MenuItem } from '../../shell/menu.ts';
import { usualOp, type SkinHeader } from '../../skin/format/header.ts';
import { NO_OFFSET, type Offset, type SkinSettings } from '../../skin/format/skin-settings.ts';

const RANDOM_LABEL = 'Random';
const OFFSET_RANGE = { lowest: -2000, highest: 2000, step: 1 };
const FIELD_LABELS: Readonly<Record<keyof Offset, string>> = {
  x: 'right',
  y: 'up',
  w: 'wider',
  h: 'taller',
  r: 'turned',
  a: 'opacity',
};

export function skinItems(
  header: SkinHeader,
  settings: SkinSettings,
  side: PlaySide,
  change: (settings: SkinSettings) => void,
): MenuItem[] {
  // Skins use an option with one choice as a heading.
  const options = header.options
    .filter(({ items }) => items.length > 1)
    .map((option) => {
      const { name, items } = option;
      const nameOf = (op: number | null): string =>
        items.find((item) => item.op === op)?.name ?? RANDOM_LABEL;
      const choices = [...items.map(({ op }) => op), null];
      const set = choices.find((op) => op === settings.options[name]);
      return dialItem(
        { label: name, help: name },
        among(choices, nameOf),
        set === undefined ? usualOp(option, side) : set,
        (op) => change({ ...settings, options: { ...settings.options, [name]: op } }),
      );
    });

  const files = header.files
    .filter(({ choices }) => choices.length > 1)
    .map(({ name, choices, usual }) => {
      const nameOf = (file: string | null): string => file?.replace(/\.\w+$/, '') ?? RANDOM_LABEL;
      const set = [...choices, null].find((file) => file === settings.files[name]);
      return dialItem(
        { label: name, help: name },
        among([...choices, null], nameOf),
        set === undefined ? usual : set,
        (file) => change({ ...settings, files: { ...settings.files, [name]: file } }),
      );
    });

  const offsets = header.offsets.flatMap(({ name, fields }) =>
    fields.map((field) => {
      const offset = settings.offsets[name] ?? NO_OFFSET;
      const label = `${name}: ${FIELD_LABELS[field]}`;
      return dialItem({ label, help: label }, within(OFFSET_RANGE), offset[field], (amount) =>
        change({
          ...settings,
          offsets: { ...settings.offsets, [name]: { ...offset, [field]: amount } },
        }),
      );
    }),
  );
  return [...options, ...files, ...offsets];
}
