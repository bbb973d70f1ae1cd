import { fixedOptionsOf } from '../../model/entrants.ts';
import {
  OPTIONS,
  suddenAt,
  type Occasion,
  type PlayerOptions,
} from '../../model/players/options.ts';
import type { Player } from '../../model/players/player.ts';
import { withOptions } from '../../model/seating.ts';
import type { Declaration } from '../../model/settings/declaration.ts';
import { dialItem, unless, type MenuItem } from '../../shell/menu.ts';
import type { Context } from '../../shell/screen.ts';

/** An item for each of a player's options that has a label, and applies. */
export function optionItems(context: Context, player: Player, occasion: Occasion): MenuItem[] {
  const fixed = fixedOptionsOf(context.model.settings);
  const { isSuddenOn, sudden } = player.options;
  const shown = { ...player.options, ...fixed, sudden: isSuddenOn ? sudden : 0 };

  return (Object.keys(OPTIONS) as (keyof PlayerOptions)[]).flatMap((key) => {
    const declared: Declaration<unknown, Occasion> = OPTIONS[key];
    if (!declared.label || !declared.dial || declared.idleBecause?.(occasion)) return [];

    const item = dialItem(declared, declared.dial, shown[key], (value) => {
      context.model = withOptions(
        context.model,
        player,
        key === 'sudden' ? suddenAt(Number(value)) : { [key]: value },
      );
    });
    return unless(key in fixed && 'The event has fixed this.', item, item.value);
  });
}
