import { fixedOptionsOf } from '../../model/entrants.ts';
import {
  greenAfter,
  OPTIONS,
  SERVER_LEADER,
  suddenAt,
  type Occasion,
  type PlayerOptions,
} from '../../model/players/options.ts';
import type { Player } from '../../model/players/player.ts';
import { withOptions } from '../../model/seating.ts';
import { among, type Declaration, type Dial } from '../../model/settings/declaration.ts';
import { arrangementLabel } from '../../rules/labels/labels.ts';
import { ARRANGEMENTS } from '../../rules/play/arrangement.ts';
import { dialItem, unless, type MenuItem } from '../../shell/menu.ts';
import type { Context } from '../../shell/screen.ts';
import { t } from '../../ui-text.ts';

/** An item for each of a player's options that has a label, and applies. */
export function optionItems(context: Context, player: Player, occasion: Occasion): MenuItem[] {
  const fixed = fixedOptionsOf(context.model.settings);
  const { isSuddenOn, sudden } = player.options;
  const shown = { ...player.options, ...fixed, sudden: isSuddenOn ? sudden : 0 };

  const { roster, settings } = context.model;
  const rivals = [
    { id: null, name: t`None` },
    ...(settings.serverUrl === null ? [] : [{ id: SERVER_LEADER, name: t`Leader` }]),
    ...(roster ?? []).filter(({ id }) => id !== player.profileId),
  ];
  const arrangement = among(
    ARRANGEMENTS.filter((each) => occasion.mayTrain || each !== 'by-hand'),
    arrangementLabel,
  );
  /** These depend on more than their declarations know. */
  const dials: { [Key in keyof PlayerOptions]?: Dial<PlayerOptions[Key]> } = {
    greenNumber: { nameOf: String, turn: (_, steps) => greenAfter(player.options, steps) },
    arrangement,
    secondArrangement: arrangement,
    rivalId: among(
      rivals.map(({ id }) => id),
      // A card brings its rival along, whom the server knows and this cabinet may not.
      (rivalId) => rivals.find(({ id }) => id === rivalId)?.name ?? t`Not here`,
    ),
  };

  return (Object.keys(OPTIONS) as (keyof PlayerOptions)[]).flatMap((key) => {
    const declared: Declaration<unknown, Occasion> = OPTIONS[key];
    const dial: Dial<unknown> | undefined = dials[key] ?? declared.dial;
    if (!declared.label || !dial || declared.idleBecause?.(occasion)) return [];

    const item = dialItem(declared, dial, shown[key], (value) => {
      context.model = withOptions(
        context.model,
        player,
        key === 'sudden' ? suddenAt(Number(value)) : { [key]: value },
      );
    });
    const isShared =
      player.side === 1 && !occasion.isAlone && (key === 'ratePercent' || key === 'keepsPitch');
    if (isShared) return unless(t`The left player sets this for both.`, item);
    if (key === 'greenNumber')
      return unless(shown.hiSpeed > 0 && t`Hi-speed sets the speed.`, item);
    return unless(key in fixed && t`The event has fixed this.`, item, item.value);
  });
}
