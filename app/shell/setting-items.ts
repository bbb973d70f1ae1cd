// The menu's items for settings, made from their declarations.
import { withFacts } from '../model/model.ts';
import type { Dial, TextRules } from '../model/settings/declaration.ts';
import { refusalOfTyped } from '../model/settings/expected.ts';
import { SETTINGS, type Settings } from '../model/settings/settings.ts';
import { t } from '../ui-text.ts';
import { dialItem, unless, type MenuItem } from './menu.ts';
import type { Context } from './screen.ts';
import { askForText } from './text-entry.ts';

/** For the settings whose choices or editors depend on more than their declaration knows. */
type Editors<Key extends keyof Settings> = {
  readonly [Each in Key]?: (item: MenuItem) => MenuItem | null;
};

export function changeSettings(context: Context, changes: Partial<Settings>): void {
  context.model = withFacts(context.model, 'settings', changes);
}

export function settingItem<Key extends keyof Settings>(
  context: Context,
  key: Key,
  dial: Dial<Settings[Key]> | undefined = SETTINGS[key].dial,
): MenuItem {
  const { label = '', help = '', text } = SETTINGS[key];
  if (text) return textItem(context, key, { label, help }, text);
  if (!dial) return { label, help };
  return dialItem({ label, help }, dial, context.model.settings[key], (value) =>
    changeSettings(context, { [key]: value }),
  );
}

/** An item for each setting of a group that has a label. */
export function settingItems<Key extends keyof Settings>(
  context: Context,
  group: Record<Key, unknown>,
  editors: Editors<NoInfer<Key>> = {},
): MenuItem[] {
  return (Object.keys(group) as Key[]).flatMap((key) => {
    if (!SETTINGS[key].label) return [];
    const usual = settingItem(context, key);
    const item = editors[key] ? editors[key](usual) : usual;
    return item ? unless(SETTINGS[key].idleBecause?.(context.model.settings), item) : [];
  });
}

/** Selecting it asks for the text, and changing it clears it. */
function textItem(
  context: Context,
  key: keyof Settings,
  item: MenuItem,
  rules: TextRules,
): MenuItem {
  const { schema, isSecret } = SETTINGS[key];
  const select = (): void =>
    askForText(context, { title: item.label, ...rules }, (typed) => {
      const { data, error } = schema.safeParse(rules.complete?.(typed) ?? typed);
      if (error) context.notify(refusalOfTyped(typed, error));
      else changeSettings(context, { [key]: data });
    });

  const value = context.model.settings[key];
  if (typeof value !== 'string') return { ...item, value: t`None`, select };
  // A phone has no Undo, and a secret cannot be read off to be typed again.
  if (isSecret && context.isRemote) return { ...item, value: t`Set`, select };
  const adjust = (): void => changeSettings(context, { [key]: null });
  return {
    ...item,
    value: isSecret ? t`Set` : value,
    help: t`${item.help} Change clears it.`,
    select,
    adjust,
  };
}
