import type { Gesture } from '../devices/input/gestures.ts';
import type { CueName } from '../devices/sound/output.ts';
import type { Model } from '../model/model.ts';
import { t, type UiText } from '../ui-text.ts';
import type { Cancel, EffectName, RequestOf } from './effects.ts';
import type { Host, Opener, Screen, Waiting } from './screen.ts';
import type { Shell } from './shell.ts';

const USUAL_PATIENCE = { seconds: 10, message: t`There has been no answer for 10 s.` };

interface Alarm {
  readonly atUs: number;
  action(): void;
}

/** One screen on the stack, with its timer and all that it waits for. */
export class StackEntry<Answer = unknown> implements Host<Answer> {
  readonly screen: Screen;

  readonly #shell: Shell;
  readonly #onAnswer: (answer: Answer) => void;
  readonly #alarms = new Set<Alarm>();
  readonly #asked = new Set<Cancel>();
  #timerStartUs: number;
  #hasTimedOut = false;

  constructor(shell: Shell, opener: Opener<Answer>, onAnswer: (answer: Answer) => void) {
    this.#shell = shell;
    this.#onAnswer = onAnswer;
    this.#timerStartUs = shell.nowUs;
    this.screen = opener(this);
  }

  get model(): Model {
    return this.#shell.model;
  }

  set model(model: Model) {
    this.#shell.model = model;
  }

  get nowUs(): number {
    return this.#shell.nowUs;
  }

  get gesture(): Gesture | null {
    return this.#shell.gesture;
  }

  get isRemote(): boolean {
    return this.#shell.ports.isRemote ?? false;
  }

  get secondsLeft(): number | null {
    const leftUs = this.#timeUpAtUs - this.nowUs;
    return leftUs === Infinity ? null : Math.max(0, Math.ceil(leftUs / 1e6));
  }

  get #timeUpAtUs(): number {
    return this.#timerStartUs + (this.screen.timeLimit().seconds ?? Infinity) * 1e6;
  }

  newId(): string {
    return this.#shell.newId();
  }

  notify(text: string): void {
    this.#shell.notices.add(text, 'players');
  }

  warn(text: string): void {
    this.#shell.notices.add(text, 'operator');
  }

  cue(cue: CueName): void {
    this.run('cue', cue);
  }

  run<Name extends EffectName>(name: Name, request: RequestOf<Name>, onDone?: () => void): void {
    this.#shell.run(name, request, onDone);
  }

  ask<Name extends EffectName>(
    name: Name,
    request: RequestOf<Name>,
    waiting: Waiting<Name>,
  ): Cancel {
    const { seconds, message } = waiting.patience ?? USUAL_PATIENCE;
    const cancel = (): void => {
      this.#asked.delete(cancel);
      cancelEffect();
      cancelAlarm();
    };
    const onFailure = (cause: UiText): void => {
      cancel();
      waiting.onFailure(cause);
    };
    const setAlarm = (): Cancel => this.after(seconds, () => onFailure(message));

    let cancelAlarm = setAlarm();
    const cancelEffect = this.#shell.startEffect(name, request, {
      onFailure,
      onAnswer(answer) {
        cancel();
        waiting.onAnswer(answer);
      },
      onNews(news) {
        cancelAlarm();
        cancelAlarm = setAlarm();
        waiting.onNews?.(news);
      },
    });
    this.#asked.add(cancel);
    return cancel;
  }

  after(seconds: number, action: () => void): Cancel {
    const alarm = { atUs: this.nowUs + seconds * 1e6, action };
    this.#alarms.add(alarm);
    return () => this.#alarms.delete(alarm);
  }

  restartTimer(): void {
    this.#timerStartUs = this.nowUs;
    this.#hasTimedOut = false;
  }

  open<Other>(opener: Opener<Other>, onAnswer?: (answer: Other) => void): void {
    if (!this.#shell.closeAbove(this)) return;
    this.#shell.push(opener, (answer) => {
      this.onInput();
      onAnswer?.(answer);
    });
  }

  close(answer: Answer): void {
    if (this.#shell.remove(this)) this.#onAnswer(answer);
  }

  replace(opener: Opener<Answer>): void {
    if (this.#shell.remove(this)) this.#shell.push(opener, this.#onAnswer);
  }

  onInput(): void {
    if (this.screen.timeLimit().isSinceInput) this.restartTimer();
  }

  /** When it next has something to do, or another second to show. */
  wakeAtUs(isInView: boolean): number {
    const secondsLeft = isInView && !this.#hasTimedOut ? this.secondsLeft : null;
    const secondUs =
      secondsLeft === null ? Infinity : this.#timeUpAtUs - Math.max(0, secondsLeft - 1) * 1e6;
    return Math.min(secondUs, ...[...this.#alarms].map(({ atUs }) => atUs));
  }

  ringAlarms(): void {
    for (const alarm of [...this.#alarms]) {
      if (alarm.atUs <= this.nowUs && this.#alarms.delete(alarm)) alarm.action();
    }
  }

  /** Time runs on under another screen, but is acted on only in view. */
  checkTimer(): void {
    if (this.#hasTimedOut || this.secondsLeft !== 0) return;
    this.#hasTimedOut = true;
    this.screen.timeLimit().onTimeUp();
  }

  cancelAll(): void {
    for (const cancel of this.#asked) cancel();
    this.#alarms.clear();
  }
}
