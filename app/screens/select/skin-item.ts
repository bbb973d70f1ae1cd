import type { Model } from '../../model/model.ts';
import type { PlayerOptions } from '../../model/players/options.ts';
import { nameOf, type Player } from '../../model/players/player.ts';
import { playerOn, withOptions } from '../../model/seating.ts';
import { skinPreferencesOf } from '../../model/skins.ts';
import type { Mode } from '../../rules/chart/lanes.ts';
import { PLAY_SIDES } from '../../rules/play/play-setup.ts';
import { unless, type MenuItem } from '../../shell/menu.ts';
import type { Context } from '../../shell/screen.ts';
import { t } from '../../ui-text.ts';
import { skinsScreen, type SkinOwner } from '../skins/skins.ts';

/** Opens a player's skins. The song list's timer runs on meanwhile. */
export function skinItem(
  host: Context,
  { side, name, options }: Player,
  mode: Mode,
  onOpen: () => void,
): MenuItem {
  const optionsIn = (model: Model): PlayerOptions => playerOn(model, side)?.options ?? options;
  const owner: SkinOwner = {
    title: t`${nameOf({ name })}'s skins`,
    side: options.side === 'auto' ? PLAY_SIDES[side] : options.side,
    options,
    preferencesOf: (model) => skinPreferencesOf(model.settings, optionsIn(model)),
    withPreferences(model, skins) {
      const player = playerOn(model, side);
      return player ? withOptions(model, player, { skins }) : model;
    },
  };
  return unless(host.model.settings.fixesSkin && t`The operator has fixed the skin.`, {
    label: t`Skin`,
    help: t`The look of the play screen: notes, lanes, colours, or a beatoraja skin.`,
    select() {
      onOpen();
      host.open(skinsScreen(owner, mode, host.secondsLeft));
    },
  });
}
