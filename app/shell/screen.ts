// What a screen is, and what it may do.
import type { Gesture } from '../devices/input/gestures.ts';
import type { LightPlan } from '../devices/lamps/light-show.ts';
import type { Attention } from '../devices/mapping/controller-status.ts';
import type { WatchNews } from '../devices/mapping/movement-watcher.ts';
import type { CueName } from '../devices/sound/output.ts';
import type { CardTap } from '../model/cards.ts';
import type { Model } from '../model/model.ts';
import type { MonitorReading } from '../rules/timing/monitor-check.ts';
import type { UiText } from '../ui-text.ts';
import type { Cancel, EffectName, Ongoing, Reply, RequestOf } from './effects.ts';
import type { Hint } from './hints.ts';
import type { Click } from './menu-controls.ts';

/** Makes a screen, which ends with an answer. Its own state is whatever the function closes over. */
export type Opener<Answer = void> = (host: Host<Answer>) => Screen;

/** What reaches the screen in view. A card reaches the topmost screen that takes one. */
export interface Inputs {
  onGesture: Gesture;
  onClick: Click;
  /** Rows, by a mouse's wheel. */
  onScroll: number;
  onTyped: string;
  /** A whole text, from a phone. */
  onEntered: string;
  /** From a reader's keypad, or any keyboard. Null erases. */
  onDigit: number | null;
  onCard: CardTap;
  onWatched: WatchNews;
  onReading: MonitorReading;
}

export type InputHandlers = { readonly [Name in keyof Inputs]?: (input: Inputs[Name]) => void };

export interface Screen extends InputHandlers {
  timeLimit(): TimeLimit;
  /** All that the renderer is sent of it. */
  view(): { readonly name: string };
  hints(): readonly Hint[];
  traits?(): Traits;
  sharedTraits?(): SharedTraits;
  ongoing?(): readonly Ongoing[];
  /** While it is in view, this follows whatever has happened. Here it may first close, or open another. */
  onUpdate?(): void;
}

export interface TimeLimit {
  /** Null only where nobody is kept waiting: at home, behind the PIN, or with the timers off. */
  readonly seconds: number | null;
  /** Whether they count from the latest input, and not from when the screen opened. */
  readonly isSinceInput?: boolean;
  /** Whether a guest sees them run. */
  readonly isShown?: boolean;
  onTimeUp(): void;
}

export interface Traits {
  /** Whether the operator menu may interrupt it. */
  readonly allowsOperator?: boolean;
  /** Whether a new controller may interrupt it, to be mapped. */
  readonly isIdle?: boolean;
  /** Whether it only passes the time. A coin, or the operator, takes it back to the title. */
  readonly isAttracting?: boolean;
  /** Whether two players who both say yes, one just after the other, say it once. */
  readonly takesOneAnswer?: boolean;
  readonly lights?: Partial<LightPlan>;
  /** The index of the LED strip that shows its test pattern. */
  readonly testedStrip?: number;
  /** Whether it is of no use from a phone. */
  readonly needsCabinet?: boolean;
  /** The device that is being mapped. */
  readonly attention?: Attention;
}

/** These hold for the screens above it too, unless those have their own. */
export interface SharedTraits {
  readonly isBehindPin?: boolean;
  readonly ticker?: string;
  /** It keeps the seat in a link. While that is free, a song that has been picked may take over. */
  readonly seat?: 'free' | 'busy';
  /** What it does with a song, which says how much of that has to stay in memory. */
  readonly song?: 'selected' | 'loading' | 'playing' | 'demo' | 'played';
}

export interface Waiting<Name extends EffectName> extends Reply<Name> {
  /** It fails once it has had no news for so long. */
  readonly patience?: { readonly seconds: number; readonly message: UiText };
}

/** The shell, as a screen has it. Whatever the screen waits for is cancelled when it closes. */
export interface Context {
  model: Model;
  readonly nowUs: number;
  /** The one that is being answered, if any. */
  readonly gesture: Gesture | null;
  readonly secondsLeft: number | null;
  /** Whether it is shown on a phone. */
  readonly isRemote: boolean;
  /** Unique across all cabinets. */
  newId(): string;
  /** For whoever is at the cabinet now. */
  notify(text: UiText): void;
  /** For the operator. It waits until no guest is playing. */
  warn(text: UiText): void;
  cue(cue: CueName): void;
  /** Nothing waits for it, and it outlasts the screen. If it fails, the operator is told. */
  run<Name extends EffectName>(name: Name, request: RequestOf<Name>, onDone?: () => void): void;
  ask<Name extends EffectName>(
    name: Name,
    request: RequestOf<Name>,
    waiting: Waiting<Name>,
  ): Cancel;
  after(seconds: number, action: () => void): Cancel;
  restartTimer(): void;
  /** Puts a screen above this one, in place of any that is there. */
  open<Answer>(opener: Opener<Answer>, onAnswer?: (answer: Answer) => void): void;
}

export interface Host<Answer = void> extends Context {
  close(answer: Answer): void;
  /** The other screen answers in this one's place. */
  replace(opener: Opener<Answer>): void;
}
