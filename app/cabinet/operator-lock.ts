import { unknownDevicesOf } from '../model/devices.ts';
import { withFacts } from '../model/model.ts';
import { guideOffer } from '../screens/operator/guide.ts';
import { newControllerOffer } from '../screens/operator/new-controller.ts';
import { operatorMenu } from '../screens/operator/operator.ts';
import { pinEntry } from '../shell/pin-entry.ts';
import type { Opener } from '../shell/screen.ts';
import type { Shell } from '../shell/shell.ts';
import { t } from '../ui-text.ts';
import { showNext } from './game-order.ts';

const PROMPT_SECONDS = 15;
const TRIES = 5;
const BARRED_US = 60_000_000;
/** A menu that was left open would undo the PIN. */
const UNATTENDED_US = 300_000_000;

/** The only way into the operator's screens, and the PIN that stands before it. */
export class OperatorLock {
  readonly #shell: Shell;
  /** The devices whose mapping has been offered since they were plugged in. */
  #offered: readonly string[] = [];
  #touchedAtUs = 0;
  #wrongTries = 0;
  #barredUntilUs = 0;

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  get isLocked(): boolean {
    return this.#shell.model.settings.operatorPin !== null && !this.#shell.traits.isBehindPin;
  }

  touch(): void {
    this.#touchedAtUs = this.#shell.nowUs;
  }

  askForMenu(): void {
    const shell = this.#shell;
    if (!this.isLocked) return this.#enter(operatorMenu);
    if (shell.nowUs < this.#barredUntilUs)
      return shell.notices.add(t`Too many wrong PINs. Try again in a minute.`, 'players');

    shell.top.open(pinEntry({ prompt: t`Operator PIN`, seconds: PROMPT_SECONDS }), (pin) => {
      if (pin === null) return;
      const isRight = pin === shell.model.settings.operatorPin;
      this.#wrongTries = isRight ? 0 : (this.#wrongTries + 1) % TRIES;
      if (isRight) return this.#enter(operatorMenu);
      if (this.#wrongTries === 0) this.#barredUntilUs = shell.nowUs + BARRED_US;
      shell.notices.add(t`Wrong PIN.`, 'players');
    });
  }

  applyRules(): void {
    const shell = this.#shell;
    const { model, traits } = shell;
    const isUnattended = shell.nowUs >= this.#touchedAtUs + UNATTENDED_US;
    if (traits.isBehindPin && isUnattended && model.settings.operatorPin !== null)
      return showNext(shell);

    this.#offered = this.#offered.filter((id) =>
      model.machine.controllers.some((each) => each.id === id),
    );
    if (!traits.isIdle || this.isLocked) return;
    const device = unknownDevicesOf(model).find(({ id }) => !this.#offered.includes(id));
    // The guide can be answered only with a controller that works.
    if (device) {
      this.#offered = [...this.#offered, device.id];
      this.#enter(newControllerOffer(device.id));
    } else if (model.machine.isFirstStart) {
      shell.model = withFacts(model, 'machine', { isFirstStart: false });
      this.#enter(guideOffer);
    }
  }

  #enter(opener: Opener): void {
    const shell = this.#shell;
    this.touch();
    shell.run('cue', 'confirm');
    shell.show(opener, () => showNext(shell));
  }
}
