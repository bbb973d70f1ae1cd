// What the song list shows of the game in hand: its players, their options and the link.
import { optionsInForce } from '../../model/entrants.ts';
import { stageLabel } from '../../model/game.ts';
import { isLinked, turnLabel } from '../../model/link.ts';
import type { Model } from '../../model/model.ts';
import type { PlayerOptions } from '../../model/players/options.ts';
import { nameOf, sideLabel } from '../../model/players/player.ts';
import { playersOf } from '../../model/seating.ts';
import { gameQueryOf } from '../../model/wheel-query.ts';
import {
  arrangementLabel,
  eraLabel,
  GAUGE_LABELS,
  optionLabelsOf,
} from '../../rules/labels/labels.ts';
import type { Arrangement } from '../../rules/play/arrangement.ts';
import { RULE_SETS } from '../../rules/rule-sets/resolve-rules.ts';
import { t, type UiText } from '../../ui-text.ts';
import type { SelectView } from './select-view.ts';

function labelsOfOptions(options: PlayerOptions): string[] {
  const { arrangement, secondArrangement, keyOrder } = options;
  const labelOf = (each: Arrangement): string =>
    each === 'by-hand' ? keyOrder : arrangementLabel(each);
  const second = secondArrangement === 'off' ? '' : ` / ${labelOf(secondArrangement)}`;
  return [
    ...(arrangement === 'off' && !second ? [] : [labelOf(arrangement) + second]),
    ...optionLabelsOf(options),
  ];
}

export function gameView(
  model: Model,
): Pick<SelectView, 'heading' | 'flag' | 'tags' | 'options' | 'showsTicker' | 'link'> {
  const { settings, link, game } = model;
  const isAlone = playersOf(model).length === 1;
  const tags = playersOf(model).map((player): UiText => {
    const { gauge } = optionsInForce(model, player);
    return `${isAlone ? '' : `${sideLabel(player.side)} `}${nameOf(player)}: ${GAUGE_LABELS[gauge]}`;
  });
  if (!game?.board)
    tags.push(t`${RULE_SETS[settings.rules].label} rules`, t`${eraLabel(settings.era)} timing`);
  const options = playersOf(model).flatMap((player): UiText[] => {
    const labels = labelsOfOptions(optionsInForce(model, player));
    return isAlone || labels.length === 0
      ? labels
      : [`${sideLabel(player.side)} ${labels.join(', ')}`];
  });
  const { keyCount } = gameQueryOf(model, model.wheel.shelf);
  if (keyCount > 0) options.push(t`${keyCount} KEYS ONLY`);

  const { seats, picker, isMyTurn } = link;
  return {
    heading: null,
    flag: game?.board
      ? (stageLabel(game, settings) ?? game.mode)
      : game?.autoplay
        ? t`Autoplay`
        : null,
    tags,
    options,
    showsTicker: isAlone,
    link: isLinked(model)
      ? { seats: seats.map(({ name }) => name), picker, isMyTurn, text: turnLabel(link) }
      : null,
  };
}
