// What the keyboard's layout makes of its keys, for those who have to name them or let them pass.
import { isAmong } from '../../is-among.ts';
import { isMessage, joined, t, type UiText } from '../../ui-text.ts';
import { BUTTON_INPUTS } from '../input/cabinet-input.ts';
import { boundControlsOf } from '../mapping/edit-layout.ts';
import type { Layout } from '../mapping/layout.ts';
import type { Mappings } from '../mapping/mappings.ts';
import { KEYBOARD_MAPPING, KEYBOARD_SOURCE, plainNameOf } from './keyboard.ts';

const SIGNS: Readonly<Record<string, string>> = {
  ...{ Backslash: '\\', Slash: '/', Comma: ',', Period: '.', Semicolon: ';', Quote: "'" },
  ...{ Minus: '-', Equal: '=', BracketLeft: '[', BracketRight: ']', Backquote: '`' },
};

function layoutOf(mappings: Mappings): Layout {
  return (mappings[KEYBOARD_SOURCE] ?? KEYBOARD_MAPPING).layout;
}

/** A coin switch may be wired to any key, and counts in a text field too. */
export function coinKeysOf(mappings: Mappings): string[] {
  return (layoutOf(mappings).buttons.coin ?? []).map(plainNameOf);
}

export function isKeyMapped(mappings: Mappings, code: string): boolean {
  return [...boundControlsOf(layoutOf(mappings))].map(plainNameOf).includes(plainNameOf(code));
}

function labelOf(code: string | undefined): UiText {
  if (code === undefined) return t`(no key)`;
  const plain = code.replace(/^(Key|Digit|Arrow)/, '').replace('Control', 'Ctrl');
  return SIGNS[code] ?? plain.replace(/(.+)(Left|Right)$/, '$2 $1');
}

/** Puts the keys in the place of each `{INPUT}`, such as `{p1.start}` or `{p1.turntable}`. */
export function withKeyNames(text: UiText, mappings: Mappings): UiText {
  if (isMessage(text))
    return {
      ...text,
      values: text.values.map((value) =>
        typeof value === 'number' ? value : withKeyNames(value, mappings),
      ),
    };

  const { buttons, turntables } = layoutOf(mappings);
  const keysOf = (input: string): UiText => {
    if (isAmong(BUTTON_INPUTS, input)) return labelOf(buttons[input]?.[0]);
    const keys = turntables['p1.turntable']?.find((binding) => binding.kind === 'two-button');
    return joined([labelOf(keys?.anticlockwise), labelOf(keys?.clockwise)]);
  };
  return joined(
    text.split(/\{(.+?)\}/).map((part, at) => (at % 2 === 1 ? keysOf(part) : part)),
    '',
  );
}
