import { cycle } from '../../cycle.ts';
import {
  isBlackKeyPress,
  isGoOn,
  isPressOf,
  scrollOf,
  sidewaysOf,
} from '../../devices/input/controls.ts';
import { EXTRA_STAGE_LEVEL, menuSecondsOf, stagesOf, type GameMode } from '../../model/game.ts';
import { modesOf, offeredChoice, sidesOffered, type ModeChoice } from '../../model/modes.ts';
import { canPay, pay } from '../../model/purse.ts';
import type { Settings } from '../../model/settings/settings.ts';
import { BLACK_KEYS, GO_ON_HINT, hint } from '../../shell/hints.ts';
import type { Host, Screen } from '../../shell/screen.ts';

export interface ModeView {
  readonly name: 'mode';
  readonly modes: readonly {
    readonly mode: GameMode;
    readonly headline: string;
    readonly text: string;
    readonly isChosen: boolean;
  }[];
  /** Empty where there is nothing but singles. */
  readonly styles: readonly { readonly label: string; readonly isChosen: boolean }[];
}

function aboutMode(mode: GameMode, settings: Settings): [headline: string, text: string] {
  if (mode === 'timed')
    return [`${settings.timedMinutes} minutes`, 'As many songs and retries as fit.'];
  if (mode === 'course')
    return ['One gauge', 'A set of songs in a row, with no rest for the gauge.'];

  const count = stagesOf(mode, settings);
  const texts = {
    standard: `Clear to go on. Clear a final of level ${EXTRA_STAGE_LEVEL} or more for an extra stage.`,
    free: 'Clear or fail, you play them all.',
    link: 'Against other cabinets, picking in turn.',
  };
  return [count === 1 ? '1 stage' : `${count} stages`, texts[mode]];
}

/** It answers with null if the time runs out on doubles that cannot be paid for, with no singles. */
export function modeScreen(host: Host<ModeChoice | null>): Screen {
  const { settings } = host.model;
  const doublesCostMore = settings.coinMode === 'pay' && settings.doublesCredits === 2;
  let choice: ModeChoice = { mode: 'standard', isDouble: false };

  const sides = (): number[] => sidesOffered(host.model, choice.mode);
  const isAffordable = (): boolean => !(choice.isDouble && doublesCostMore) || canPay(host.model);

  function choose(): void {
    const isDouble = choice.isDouble && isAffordable();
    if (!sides().includes(isDouble ? 2 : 1)) return host.close(null);
    if (isDouble && doublesCostMore) host.model = pay(host.model);
    host.cue('confirm');
    host.close({ ...choice, isDouble });
  }

  return {
    timeLimit: () => ({ seconds: menuSecondsOf(host.model), isShown: true, onTimeUp: choose }),
    view(): ModeView {
      const modes = modesOf(host.model).map((mode) => {
        const [headline, text] = aboutMode(mode, settings);
        return { mode, headline, text, isChosen: mode === choice.mode };
      });
      const styles = sides().map((count) => ({
        label: count === 1 ? 'Single' : doublesCostMore ? 'Double, 1 more credit' : 'Double',
        isChosen: choice.isDouble === (count === 2),
      }));
      return { name: 'mode', modes, styles: sides().includes(2) ? styles : [] };
    },
    hints: () => [
      hint('turntable', 'Arrows', 'Mode'),
      ...(sides().length === 2 ? [hint(BLACK_KEYS, '{vefx}', 'Single or double')] : []),
      GO_ON_HINT,
    ],
    traits: () => ({ allowsOperator: true }),
    onUpdate() {
      choice = offeredChoice(host.model, choice);
      if (sides().length > 0) return;
      host.notify('This cabinet has no song for this game.');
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
      } else if (isGoOn(gesture) && isAffordable()) {
        choose();
      }
    },
  };
}
