import { shownBoardOf } from '../../../model/game.ts';
import { withFacts } from '../../../model/model.ts';
import type { Board, RankingRow } from '../../../model/records/plays.ts';
import { EVENT_SETTINGS } from '../../../model/settings/arcade-settings.ts';
import type { Fact } from '../../../rules/labels/labels.ts';
import { RULE_SETS } from '../../../rules/rule-sets/resolve-rules.ts';
import { ongoing } from '../../../shell/effects.ts';
import { unless, type MenuItem } from '../../../shell/menu.ts';
import type { Opener } from '../../../shell/screen.ts';
import { settingItems } from '../../../shell/setting-items.ts';
import { t } from '../../../ui-text.ts';
import { pickerScreen } from '../../select/picker.ts';
import { back, confirmed, confirmPage, link, openFolderItem } from '../page/items.ts';
import { operatorPage } from '../page/page.ts';

export const eventPage = operatorPage((host) => {
  const { settings, lists } = host.model;
  const count = lists.event.length;
  const empty = (): unknown => (host.model = withFacts(host.model, 'lists', { event: [] }));
  const listItems = [
    link(
      host,
      t`Pick the songs`,
      pickerScreen('event'),
      t`Once any chart is picked, only those that are can be played.`,
      count === 0 ? t`All` : t`${count} picked`,
    ),
    unless(
      count === 0 && t`It is empty.`,
      confirmed(host, t`Empty the song list`, t`Every song can be played again.`, empty),
    ),
  ];
  return {
    title: t`Event mode`,
    facts: [
      [t`Rules, from Game options`, RULE_SETS[settings.rules].label],
      ...lists.event.slice(0, 8).map(({ title }, index): Fact => [String(index + 1), title]),
    ],
    items: [...settingItems(host, EVENT_SETTINGS).toSpliced(1, 0, ...listItems), back(host)],
  };
});

export function rankingPage(): Opener {
  let rows: readonly RankingRow[] = [];
  return operatorPage((host) => {
    const board = shownBoardOf(host.model.settings);
    return {
      title: t`Ranking`,
      ongoing: [ongoing('readRanking', board, board, { onAnswer: (read) => (rows = read) })],
      facts: [
        [t`Of`, board === 'event' ? t`The event` : t`Arcade play`],
        ...rows.map(({ place, name, exScore }): Fact => [`${place}. ${name}`, String(exScore)]),
      ],
      items: [
        {
          label: t`Export as CSV`,
          help: t`Writes every place, and the scores behind it, to the exports folder.`,
          select: () => host.run('exportRanking', board),
        },
        openFolderItem(host, t`Open the exports folder`, 'exports'),
        link(host, t`Remove a name`, namesPage(board), t`Takes one name out of this ranking.`),
        confirmed(
          host,
          t`Reset the ranking`,
          t`It begins again from nothing. Profiles keep their scores.`,
          () => host.run('resetRanking', board),
        ),
        back(host),
      ],
    };
  });
}

function namesPage(board: Board): Opener {
  let rows: readonly RankingRow[] = [];
  return operatorPage((host) => {
    const itemOf = ({ place, name, exScore }: RankingRow): MenuItem => {
      const removal = confirmPage(
        t`Remove ${name}`,
        t`Its scores so far leave the ranking. A profile keeps its own.`,
        () => host.run('removeFromRanking', { board, name }),
      );
      return link(host, `${place}. ${name}`, removal, t`It asks first.`, String(exScore));
    };
    return {
      title: t`Remove a name`,
      ongoing: [ongoing('readWholeRanking', board, board, { onAnswer: (read) => (rows = read) })],
      items: [...rows.map(itemOf), back(host)],
    };
  });
}
