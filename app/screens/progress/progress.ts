import { isBlackKeyPress, isGoOn, isPressOf, scrollOf } from '../../devices/input/controls.ts';
import { menuSecondsOf } from '../../model/game.ts';
import type { LevelProgress, Progress } from '../../model/records/progress.ts';
import { RULE_SETS } from '../../rules/rule-sets/resolve-rules.ts';
import { ALL_KEYS, hint } from '../../shell/hints.ts';
import { Menu, type MenuItem, type MenuView } from '../../shell/menu.ts';
import type { Opener } from '../../shell/screen.ts';
import { t, type UiText } from '../../ui-text.ts';

const MOST_ROWS = 11;
const PATIENCE = { seconds: 10, message: t`The records do not answer.` };
const HINTS = [hint('turntable', t`Up / Down`, t`Level`), hint(ALL_KEYS, 'Esc', t`Back`)];

export interface ProgressView extends Pick<Progress, 'dayCount' | 'tallies'> {
  readonly name: 'progress';
  readonly tags: readonly UiText[];
  /** Why there is nothing to show, if there is not. */
  readonly message: UiText | null;
  readonly menu: MenuView;
  readonly level: LevelProgress | null;
}

/** How a profile has got on under the cabinet's rules. */
export function progressScreen(profileId: string, player: string): Opener {
  return (host) => {
    const { rules } = host.model.settings;
    const menu = new Menu();
    let progress: Progress = { dayCount: 0, levels: [], tallies: {} };
    let message: UiText | null = t`Reading the records.`;
    const items = (): MenuItem[] =>
      progress.levels.map(({ title }) => ({ label: title, help: '' }));

    host.ask(
      'readProgress',
      { profileId, rules },
      {
        patience: PATIENCE,
        onAnswer(answer) {
          progress = answer;
          message =
            answer.levels.length > 0 ? null : t`Play a song under these rules, and it shows here.`;
        },
        onFailure: (failure) => (message = failure),
      },
    );
    return {
      timeLimit: () => ({ seconds: menuSecondsOf(host.model), onTimeUp: () => host.close() }),
      view: (): ProgressView => ({
        name: 'progress',
        tags: [player, t`${RULE_SETS[rules].label} rules`],
        message,
        menu: menu.view(items(), MOST_ROWS),
        level: progress.levels[menu.cursor] ?? null,
        dayCount: progress.dayCount,
        tallies: progress.tallies,
      }),
      hints: () => HINTS,
      traits: () => ({ allowsOperator: true }),
      onGesture(gesture) {
        const steps = scrollOf(gesture);
        if (steps !== 0) {
          menu.obey(host, items(), steps < 0 ? 'up' : 'down');
        } else if (
          isGoOn(gesture) ||
          isBlackKeyPress(gesture) ||
          isPressOf(gesture, 'back', 'effect')
        ) {
          host.cue('back');
          host.close();
        }
      },
    };
  };
}
