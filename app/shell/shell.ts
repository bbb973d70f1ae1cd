import type { Gesture } from '../devices/input/gestures.ts';
import type { Model } from '../model/model.ts';
import type { Clock } from '../rules/timing/clock.ts';
import type { Cancel, EffectName, RequestOf, StartEffect } from './effects.ts';
import { Notices } from './notices.ts';
import type { InputHandlers, Inputs, Opener, SharedTraits, Traits } from './screen.ts';
import { StackEntry } from './stack-entry.ts';

export interface ShellPorts {
  readonly clock: Clock;
  readonly startEffect: StartEffect;
  readonly isRemote?: boolean;
  newId(): string;
  /** The rules that hold whatever is showing. They follow each action, and may change the stack. */
  applyRules(): void;
  /** The model and the screen are final for this action. Its effects start afterwards. */
  onSettled(): void;
}

/** The stack of screens, and the model beneath them. It takes one action at a time. */
export class Shell {
  model: Model;
  nowUs: number;
  gesture: Gesture | null = null;
  readonly notices = new Notices();
  readonly ports: ShellPorts;

  readonly #stack: StackEntry[] = [];
  readonly #actions: (() => void)[] = [];
  /** Starts and cancellations of effects, in their order. */
  readonly #outbox: (() => void)[] = [];
  readonly #ongoing = new Map<string, Cancel>();
  #ongoingOwner: StackEntry | null = null;
  #isActing = false;

  constructor(model: Model, ports: ShellPorts) {
    this.model = model;
    this.nowUs = ports.clock();
    this.ports = ports;
  }

  get top(): StackEntry {
    const top = this.#stack.at(-1);
    if (!top) throw new Error('No screen is showing');
    return top;
  }

  get traits(): Traits & SharedTraits {
    const shared = this.#stack.map(({ screen }) => screen.sharedTraits?.());
    return Object.assign({}, ...shared, this.top.screen.traits?.()) as Traits & SharedTraits;
  }

  /** Until then, the passing of time changes nothing. */
  get wakeAtUs(): number {
    return Math.min(...this.#stack.map((entry) => entry.wakeAtUs(entry === this.top)));
  }

  /** All that happens goes through here. An action that another sets off waits for its end. */
  act(action: () => void): void {
    this.#actions.push(action);
    if (this.#isActing) return;

    this.#isActing = true;
    try {
      for (let next = this.#actions.shift(); next; next = this.#actions.shift()) {
        this.nowUs = this.ports.clock();
        this.gesture = null;
        next();
        this.#settle();
      }
    } finally {
      this.#isActing = false;
    }
  }

  passTime(): void {
    for (const entry of [...this.#stack]) entry.ringAlarms();
    this.top.checkTimer();
  }

  tell<Name extends keyof Inputs>(name: Name, input: Inputs[Name]): void {
    const entry =
      name === 'onCard' ? this.#stack.findLast(({ screen }) => screen.onCard) : this.top;
    const handlers: InputHandlers | undefined = entry?.screen;
    entry?.onInput();
    handlers?.[name]?.(input);
  }

  /** Puts a screen in place of the whole stack. */
  show<Answer>(opener: Opener<Answer>, onAnswer: (answer: Answer) => void): void {
    this.#truncate(0);
    this.push(opener, onAnswer);
  }

  push<Answer>(opener: Opener<Answer>, onAnswer: (answer: Answer) => void): void {
    this.#stack.push(new StackEntry(this, opener, onAnswer) as StackEntry);
  }

  /** These two give whether it was on the stack. */
  closeAbove(entry: object): boolean {
    const index = this.#stack.findIndex((each) => each === entry);
    if (index >= 0) this.#truncate(index + 1);
    return index >= 0;
  }

  remove(entry: object): boolean {
    const isThere = this.closeAbove(entry);
    if (isThere) this.#truncate(this.#stack.length - 1);
    return isThere;
  }

  newId(): string {
    return this.ports.newId();
  }

  run<Name extends EffectName>(name: Name, request: RequestOf<Name>, onDone?: () => void): void {
    this.startEffect(name, request, {
      onAnswer: () => onDone?.(),
      onFailure: (message) => this.notices.add(message, 'operator'),
      onNews: () => undefined,
    });
  }

  /** Once it is cancelled, nothing more is heard of it. */
  readonly startEffect: StartEffect = (name, request, reply) => {
    let isWanted = true;
    let stop: Cancel | undefined;
    const hear = (action: () => void): void => this.act(() => isWanted && action());

    this.#outbox.push(() => {
      if (!isWanted) return;
      stop = this.ports.startEffect(name, request, {
        onAnswer: (answer) => hear(() => reply.onAnswer(answer)),
        onFailure: (message) => hear(() => reply.onFailure(message)),
        onNews: (news) => hear(() => reply.onNews(news)),
      });
    });
    return () => {
      isWanted = false;
      this.#outbox.push(() => stop?.());
    };
  };

  #truncate(length: number): void {
    for (const entry of this.#stack.splice(length)) entry.cancelAll();
  }

  #settle(): void {
    let seen: { top: StackEntry; model: Model };
    do {
      seen = { top: this.top, model: this.model };
      seen.top.screen.onUpdate?.();
      this.ports.applyRules();
    } while (seen.top !== this.top || seen.model !== this.model);

    this.#followOngoing();
    this.ports.onSettled();
    for (const send of this.#outbox.splice(0)) send();
  }

  #followOngoing(): void {
    const { top } = this;
    const wanted = top.screen.ongoing?.() ?? [];
    for (const [key, cancel] of this.#ongoing) {
      if (top === this.#ongoingOwner && wanted.some((each) => each.key === key)) continue;
      cancel();
      this.#ongoing.delete(key);
    }
    this.#ongoingOwner = top;
    for (const each of wanted) {
      if (!this.#ongoing.has(each.key)) this.#ongoing.set(each.key, each.start(this.startEffect));
    }
  }
}
