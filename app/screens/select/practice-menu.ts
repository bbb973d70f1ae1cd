// The two pages of the song menu that lead into a play.
import { playSideOf } from '../../devices/input/controls.ts';
import type { SongFacts } from '../../model/library/song.ts';
import { withGame } from '../../model/model.ts';
import { among, ON_OR_OFF, within, type Dial } from '../../model/settings/declaration.ts';
import type { Practice } from '../../model/song-play.ts';
import { LAMP_LABELS } from '../../rules/labels/labels.ts';
import { dialItem, type MenuItem } from '../../shell/menu.ts';
import type { SongMenuPage } from './song-menu.ts';
import type { WheelBrowser } from './wheel-browser.ts';

const MEASURE_COUNTS = [1, 2, 4, 8, 16, 32, null];

/** Null until they have caught up with the wheel. */
function factsOf({ facts, chart }: WheelBrowser): SongFacts | null {
  return facts?.path === chart?.path ? facts : null;
}

export const PRACTICE_MENU: SongMenuPage = {
  title: 'Practice',
  itemsOf({ host, browser }) {
    const [facts, { game }] = [factsOf(browser), host.model];
    if (!facts || !game) return [{ label: 'Reading the chart', help: 'One moment.' }];

    const { path, measureCount: highest } = facts;
    const practice = {
      ...game.practice,
      firstMeasure: Math.min(game.practice.firstMeasure, highest),
    };
    const item = <Key extends keyof Practice>(
      key: Key,
      label: string,
      help: string,
      dial: Dial<Practice[Key]>,
    ): MenuItem =>
      dialItem({ label, help }, dial, practice[key], (value) => {
        host.model = withGame(host.model, { practice: { ...practice, [key]: value } });
      });

    return [
      item(
        'firstMeasure',
        'From measure',
        'The music begins two seconds before it.',
        within({ lowest: 1, highest, step: 1 }, (measure) => `${measure} of ${highest}`),
      ),
      item(
        'measureCount',
        'Measures',
        'How much of the chart to play.',
        among(MEASURE_COUNTS, (count) => String(count ?? 'To the end')),
      ),
      item('loops', 'Loop', 'Begins again until you give up.', ON_OR_OFF),
      {
        label: 'Start',
        help: 'No score is kept.',
        select() {
          const side = host.gesture ? playSideOf(host.gesture) : 'left';
          host.close({ kind: 'chart', path, autoplay: game.autoplay, side, practice });
        },
      },
    ];
  },
};

export const PAST_PLAYS_MENU: SongMenuPage = {
  title: 'Past plays',
  itemsOf({ host, browser }) {
    const plays = factsOf(browser)?.pastPlays ?? [];
    if (plays.length === 0)
      return [{ label: 'None yet', help: 'Each play is kept with its replay.' }];

    return plays.map(({ when, lamp, exScore, replay }) => ({
      label: when,
      value: `${LAMP_LABELS[lamp]} ${exScore}`,
      help: replay ? 'Shows its replay.' : 'Its replay could not be saved.',
      select: replay ? () => host.close({ kind: 'replay', path: replay }) : undefined,
    }));
  },
};
