import { cycle } from '../../cycle.ts';
import {
  isBlackKeyPress,
  isGoOn,
  isPressOf,
  scrollOf,
  sidewaysOf,
} from '../../devices/input/controls.ts';
import { EXTRA_STAGE_LEVEL, menuSecondsOf, stagesOf, type GameMode } from '../../model/game.ts';
import {
  extraCreditsOf,
  modesOf,
  offeredChoice,
  sidesOffered,
  type ModeChoice,
} from '../../model/modes.ts';
import { canPay, pay } from '../../model/purse.ts';
import { creditsLabel } from '../../model/settings/arcade-settings.ts';
import type { Settings } from '../../model/settings/settings.ts';
import { BLACK_KEYS, GO_ON_HINT, hint } from '../../shell/hints.ts';
import type { Host, Screen } from '../../shell/screen.ts';
import { t, type UiText } from '../../ui-text.ts';

export interface ModeView {
  readonly name: 'mode';
  readonly modes: readonly {
    readonly mode: GameMode;
    readonly headline: UiText;
    readonly text: UiText;
    /** Empty where it takes no more credits. */
    readonly price: UiText;
    readonly isChosen: boolean;
  }[];
  /** Empty where there is nothing but singles. */
  readonly styles: readonly { readonly label: UiText; readonly isChosen: boolean }[];
}

function aboutMode(mode: GameMode, settings: Settings): [headline: UiText, text: UiText] {
  if (mode === 'timed')
    return [t`${settings.timedMinutes} minutes`, t`As many songs and retries as fit.`];
  if (mode === 'course')
    return [t`One gauge`, t`A set of songs in a row, with no rest for the gauge.`];

  const count = stagesOf(mode, settings);
  const texts = {
    standard: t`Clear to go on. Clear a final of level ${EXTRA_STAGE_LEVEL} or more for an extra stage.`,
    free: t`Clear or fail, you play them all.`,
    link: t`Against other cabinets, picking in turn.`,
  };
  return [count === 1 ? t`1 stage` : t`${count} stages`, texts[mode]];
}

/** It answers with null if the time runs out and nothing can be paid for. */
export function modeScreen(host: Host<ModeChoice | null>): Screen {
  const { settings } = host.model;
  const doublesCostMore = settings.coinMode === 'pay' && settings.doublesCredits === 2;
  let choice: ModeChoice = { mode: 'standard', isDouble: false };

  const sides = (): number[] => sidesOffered(host.model, choice.mode);
  const isAffordable = (each: ModeChoice): boolean =>
    canPay(host.model, extraCreditsOf(host.model, each));

  function choose(chosen: ModeChoice): void {
    for (let credits = extraCreditsOf(host.model, chosen); credits > 0; credits--)
      host.model = pay(host.model);
    host.cue('confirm');
    host.close(chosen);
  }

  /** Where the choice is too dear, the first that is not stands in. */
  function onTimeUp(): void {
    const singles = [choice.mode, ...modesOf(host.model)].map((mode) =>
      offeredChoice(host.model, { mode, isDouble: false }),
    );
    const chosen = [choice, ...singles].find(isAffordable);
    if (chosen) choose(chosen);
    else host.close(null);
  }

  return {
    timeLimit: () => ({ seconds: menuSecondsOf(host.model), isShown: true, onTimeUp }),
    view(): ModeView {
      const modes = modesOf(host.model).map((mode) => {
        const [headline, text] = aboutMode(mode, settings);
        const extra = extraCreditsOf(host.model, { mode, isDouble: false });
        const price = extra > 0 ? t`+ ${creditsLabel(extra)}` : '';
        return { mode, headline, text, price, isChosen: mode === choice.mode };
      });
      const styles = sides().map((count) => ({
        label: count === 1 ? t`Single` : doublesCostMore ? t`Double, 1 more credit` : t`Double`,
        isChosen: choice.isDouble === (count === 2),
      }));
      return { name: 'mode', modes, styles: sides().includes(2) ? styles : [] };
    },
    hints: () => [
      hint('turntable', t`Arrows`, t`Mode`),
      ...(sides().length === 2 ? [hint(BLACK_KEYS, '{vefx}', t`Single or double`)] : []),
      GO_ON_HINT,
    ],
    traits: () => ({ allowsOperator: true }),
    onUpdate() {
      choice = offeredChoice(host.model, choice);
      if (sides().length > 0) return;
      host.notify(t`This cabinet has no song for this game.`);
      host.close(null);
    },
    onGesture(gesture) {
      const steps = scrollOf(gesture) || sidewaysOf(gesture);
      if (steps !== 0) {
        host.cue('move');
        choice = { ...choice, mode: cycle(modesOf(host.model), choice.mode, steps) };
      } else if ((isBlackKeyPress(gesture) || isPressOf(gesture, 'vefx')) && sides().length === 2) {
        host.cue('change');
        choice = { ...choice, isDouble: !choice.isDouble };
      } else if (isGoOn(gesture)) {
        if (isAffordable(choice)) choose(choice);
        else
          host.notify(
            t`That takes ${creditsLabel(extraCreditsOf(host.model, choice))} more. Insert coin.`,
          );
      }
    },
  };
}
