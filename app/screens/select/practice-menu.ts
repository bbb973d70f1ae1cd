// The two pages of the song menu that lead into a play.
import { playSideOf } from '../../devices/input/controls.ts';
import type { PracticeChoice } from '../../model/game.ts';
import { DENSITY_STEPS, type SongFacts } from '../../model/library/song.ts';
import { withGame } from '../../model/model.ts';
import { ON_OR_OFF, within, type Dial } from '../../model/settings/declaration.ts';
import { LAMP_LABELS, minutesLabel } from '../../rules/labels/labels.ts';
import { RULE_SETS } from '../../rules/rule-sets/resolve-rules.ts';
import { dialItem, unless } from '../../shell/menu.ts';
import { joined, t } from '../../ui-text.ts';
import type { SongMenuPage } from './song-menu.ts';
import type { WheelBrowser } from './wheel-browser.ts';

/** Null until they have caught up with the wheel. */
function factsOf({ facts, chart }: WheelBrowser): SongFacts | null {
  return facts?.path === chart?.path ? facts : null;
}

export const PRACTICE_MENU: SongMenuPage = {
  title: t`Practice`,
  itemsOf({ host, browser }) {
    const [{ chart }, { game }] = [browser, host.model];
    if (!chart || !game) return [];

    const choice = game.practice;
    const timeOfUs = (step: number): number => Math.round((step * chart.lengthUs) / DENSITY_STEPS);
    const steps = (lowest: number, highest: number): Dial<number> =>
      within({ lowest, highest, step: 1 }, (step) => minutesLabel(timeOfUs(step)));
    const change = (changes: Partial<PracticeChoice>): void => {
      host.model = withGame(host.model, { practice: { ...choice, ...changes } });
    };

    return [
      dialItem(
        { label: t`From`, help: t`Moves the range along the graph.` },
        steps(0, DENSITY_STEPS - 1),
        choice.fromStep,
        (fromStep) =>
          change({
            fromStep,
            toStep: Math.min(DENSITY_STEPS, choice.toStep + fromStep - choice.fromStep),
          }),
      ),
      dialItem(
        { label: t`To`, help: t`Makes the range longer or shorter.` },
        steps(choice.fromStep + 1, DENSITY_STEPS),
        choice.toStep,
        (toStep) => change({ toStep }),
      ),
      dialItem(
        { label: t`Loop`, help: t`Begins again until you give up.` },
        ON_OR_OFF,
        choice.loops,
        (loops) => change({ loops }),
      ),
      unless(
        !choice.loops && t`For a loop.`,
        dialItem(
          { label: t`Raise the rate`, help: t`After each lap with no miss.` },
          ON_OR_OFF,
          choice.raisesRate,
          (raisesRate) => change({ raisesRate }),
        ),
      ),
      {
        label: t`Start`,
        help: t`No score is kept.`,
        select() {
          const { fromStep, toStep, ...rest } = choice;
          const stretch = {
            fromUs: timeOfUs(fromStep),
            toUs: toStep === DENSITY_STEPS ? null : timeOfUs(toStep),
          };
          const side = host.gesture ? playSideOf(host.gesture) : 'left';
          host.close({
            kind: 'chart',
            path: chart.path,
            autoplay: game.autoplay,
            side,
            practice: { ...rest, stretch, laps: [] },
          });
        },
      },
    ];
  },
};

export const PAST_PLAYS_MENU: SongMenuPage = {
  title: t`Past plays`,
  itemsOf({ host, browser }) {
    const plays = factsOf(browser)?.pastPlays ?? [];
    if (plays.length === 0)
      return [{ label: t`None yet`, help: t`Each play is kept with its replay.` }];

    return plays.map(({ when, lamp, exScore, replay, rules, longNoteMode, ratePercent }) => {
      const terms = [
        t`${RULE_SETS[rules].label} rules`,
        ...(longNoteMode === 'ln' ? [] : [longNoteMode.toUpperCase()]),
      ];
      return {
        label: when,
        value: `${ratePercent === 100 ? LAMP_LABELS[lamp] : `RATE ${ratePercent}%`} ${exScore}`,
        help: t`${joined(terms)}. ${replay ? t`Shows its replay.` : t`Its replay could not be saved.`}`,
        select: replay ? () => host.close({ kind: 'replay', path: replay }) : undefined,
      };
    });
  },
};
