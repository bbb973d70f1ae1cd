// What a skin offers to be set, and what a player's settings make of that.
import * as z from 'zod';
import type { Random } from '../../random.ts';
import type { Mode } from '../../rules/chart/lanes.ts';
import type { PlaySide } from '../../rules/play/play-setup.ts';
import type { DocumentHeader } from './document.ts';
import { OFFSETS } from './ids.ts';
import { keyOf, type PackagePaths } from './package-paths.ts';
import { NO_OFFSET, type Offset, type SkinSettings } from './skin-settings.ts';

/** By the format's `type`. */
const MODE_BY_TYPE: readonly Mode[] = ['beat-7k', 'beat-5k', 'beat-14k', 'beat-10k'];
const MOST_CHOICES = 5000;

const label = z.string().transform((text) => text.slice(0, 500));
const few = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> => z.array(item).max(MOST_CHOICES);

export const skinHeaderSchema = z.object({
  name: label,
  author: label,
  /** Empty if it is not a play skin for one of our key modes. */
  modes: few(z.enum(MODE_BY_TYPE)),
  options: few(
    z.object({ name: label, usual: z.int(), items: few(z.object({ name: label, op: z.int() })) }),
  ),
  files: few(z.object({ name: label, pattern: label, usual: label, choices: few(label) })),
  offsets: few(
    z.object({ name: label, id: z.int(), fields: few(z.enum(['x', 'y', 'w', 'h', 'r', 'a'])) }),
  ),
});
export type SkinHeader = z.infer<typeof skinHeaderSchema>;

/** Every play skin has these. */
const COMMON_OFFSETS: SkinHeader['offsets'] = [
  { name: 'All offset(%)', id: OFFSETS.all, fields: ['x', 'y', 'w', 'h'] },
  { name: 'Notes offset', id: OFFSETS.notes, fields: ['h'] },
  { name: 'Judge offset', id: OFFSETS.judge, fields: ['x', 'y', 'w', 'h', 'a'] },
  { name: 'Judge Detail offset', id: OFFSETS.judgeDetail, fields: ['x', 'y', 'w', 'h', 'a'] },
];

export function skinHeaderOf(header: DocumentHeader, paths: PackagePaths): SkinHeader {
  const files = header.filepath.map(({ name, path, def }) => {
    const choices = paths.choicesOf(path);
    const isUsual = (choice: string): boolean =>
      [choice, choice.replace(/\.[^.]*$/, '')].some((each) => keyOf(each) === keyOf(def));
    return { name, pattern: path, choices, usual: choices.find(isUsual) ?? choices[0] ?? '' };
  });
  const offsets = header.offset.map((offset) => ({
    name: offset.name,
    id: offset.id,
    fields: (Object.keys(NO_OFFSET) as (keyof Offset)[]).filter((field) => offset[field]),
  }));

  return {
    name: header.name,
    author: header.author,
    modes: MODE_BY_TYPE.filter((_, type) => header.everyMode || type === header.type),
    options: header.property.map(({ name, def, item: items }) => ({
      name,
      items,
      usual: (items.find((each) => each.name === def) ?? items[0])?.op ?? 0,
    })),
    files,
    offsets: [...offsets, ...COMMON_OFFSETS],
  };
}

/** By the names of the header. This is a Lua skin's `skin_config`. */
export interface SkinConfig {
  readonly option: Readonly<Record<string, number>>;
  readonly enabled_options: readonly number[];
  readonly file_path: Readonly<Record<string, string>>;
  readonly offset: Readonly<Record<string, Offset>>;
}

/** What is set and no longer offered takes its default. */
export function configOf(
  header: SkinHeader,
  settings: SkinSettings,
  side: PlaySide,
  random: Random,
): SkinConfig {
  const pick = <Value>(set: Value | null | undefined, choices: Value[], usual: Value): Value =>
    (set === null
      ? choices[Math.floor(random() * choices.length)]
      : choices.find((each) => each === set)) ?? usual;

  const options = header.options.map((option) => {
    const ops = option.items.map(({ op }) => op);
    return [option.name, pick(settings.options[option.name], ops, usualOp(option, side))] as const;
  });
  return {
    option: Object.fromEntries(options),
    enabled_options: options.map(([, op]) => op),
    file_path: Object.fromEntries(
      header.files.map(({ name, choices, usual }) => [
        name,
        pick(settings.files[name], choices, usual),
      ]),
    ),
    offset: Object.fromEntries(
      header.offsets.map(({ name }) => [name, settings.offsets[name] ?? NO_OFFSET]),
    ),
  };
}

const SIDE_OPTION = /^((play(er)?|scratch)[ _-]?)?side$|^(プレイ|スクラッチ)(サイド|位置)/i;
const LEFT_ITEM = /^(1P|left|左)/i;
const RIGHT_ITEM = /^(2P|right|右)/i;

/** A skin's choice of side follows a player on the right, until they set it. */
export function usualOp(
  { name, items, usual }: SkinHeader['options'][number],
  side: PlaySide,
): number {
  const isOnLeft =
    SIDE_OPTION.test(name) && items.some((item) => item.op === usual && LEFT_ITEM.test(item.name));
  const right = items.find((item) => RIGHT_ITEM.test(item.name));
  return side === 'right' && isOnLeft && right ? right.op : usual;
}
