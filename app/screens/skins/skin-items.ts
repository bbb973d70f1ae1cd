// The menu's items for what a skin lets be set.
import { among, within } from '../../model/settings/declaration.ts';
import type { PlaySide } from '../../rules/play/play-setup.ts';
import { dialItem, type MenuItem } from '../../shell/menu.ts';
import { OWN_SKIN } from '../../skin/choice.ts';
import { usualOp } from '../../skin/format/header.ts';
import { NO_OFFSET, type Offset, type SkinSettings } from '../../skin/format/skin-settings.ts';
import type { ListedSkin } from '../../skin/look-order.ts';
import { messageAmong, t, tAs, type UiText } from '../../ui-text.ts';

const RANDOM_LABEL = t`Random`;
const OFFSET_RANGE = { lowest: -2000, highest: 2000, step: 1 };
const FIELD_LABELS: Readonly<Record<keyof Offset, UiText>> = {
  x: t`right`,
  y: t`up`,
  w: t`wider`,
  h: t`taller`,
  r: t`turned`,
  a: t`opacity`,
};

/** The names in our own look's header. */
export const OWN_SKIN_WORDS = [
  ...[
    t`Lane width`,
    t`Note height`,
    t`Note colours`,
    t`Palette`,
    t`Judgement's place`,
    t`Key beams`,
  ],
  ...[
    t`White, blue`,
    t`White, cyan`,
    t`White, yellow`,
    t`White, green`,
    t`Yellow, blue`,
    t`All white`,
  ],
  ...[t`Usual`, t`Colour-blind`, t`Lowest`, t`Low`, t`Middle`, t`High`, t`Highest`],
  ...[t`Off`, t`Short`, t`Medium`, t`Long`],
];

/** Every skin has these. */
const COMMON_OFFSET_NAMES = [
  t`All offset(%)`,
  t`Notes offset`,
  tAs('skin')`Judge offset`,
  t`Judge Detail offset`,
];

export function skinItems(
  { entry, header }: ListedSkin,
  settings: SkinSettings,
  side: PlaySide,
  change: (settings: SkinSettings) => void,
): MenuItem[] {
  const shown = (name: string): UiText =>
    entry === OWN_SKIN ? messageAmong(OWN_SKIN_WORDS, name) : name;

  // Skins use an option with one choice as a heading.
  const options = header.options
    .filter(({ items }) => items.length > 1)
    .map((option) => {
      const { name, items } = option;
      const nameOf = (op: number | null): UiText =>
        op === null ? RANDOM_LABEL : shown(items.find((item) => item.op === op)?.name ?? '');
      const choices = [...items.map(({ op }) => op), null];
      const set = choices.find((op) => op === settings.options[name]);
      return dialItem(
        { label: shown(name), help: shown(name) },
        among(choices, nameOf),
        set === undefined ? usualOp(option, side) : set,
        (op) => change({ ...settings, options: { ...settings.options, [name]: op } }),
      );
    });

  const files = header.files
    .filter(({ choices }) => choices.length > 1)
    .map(({ name, choices, usual }) => {
      const nameOf = (file: string | null): UiText => file?.replace(/\.\w+$/, '') ?? RANDOM_LABEL;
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
      const label = t`${messageAmong(COMMON_OFFSET_NAMES, name)}: ${FIELD_LABELS[field]}`;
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
