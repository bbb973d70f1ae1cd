import type { InputChange, SliderChange } from '../../app/devices/input/cabinet-input.ts';
import type { KeyChange } from '../../app/devices/keyboard/keyboard.ts';
import type { LightOverrides } from '../../app/devices/lamps/lamps.ts';
import type { LightPlan } from '../../app/devices/lamps/light-show.ts';
import type { Attention, ControllerStatus } from '../../app/devices/mapping/controller-status.ts';
import type { Mappings } from '../../app/devices/mapping/mappings.ts';
import type { WatchNews } from '../../app/devices/mapping/movement-watcher.ts';
import type { Profile } from '../../app/devices/mapping/profile.ts';
import type { LogEntry } from '../../app/rules/play/input-log.ts';
import type { LogUpdate, PlayOrder } from '../../app/rules/play/play-order.ts';
import type { UiText } from '../../app/ui-text.ts';
import type { ControlChange } from './devices/open-board.ts';

/** What holds until it is changed. A thread that replaces a dead one starts with all of it. */
export interface StandingOrders {
  readonly mappings: Mappings;
  readonly attention: Attention | null;
  readonly lights: LightPlan;
  readonly isInSong: boolean;
  /** What another program has set, in place of what the cabinet would show. */
  readonly overrides?: LightOverrides | undefined;
}

export interface IoSetup {
  readonly profiles: readonly Profile[];
  readonly bio2Paths: readonly string[];
  /** To report every control of every HID device, and to light nothing. */
  readonly isOnlyListening: boolean;
  readonly orders: StandingOrders;
  /** Of a `LiveState`. */
  readonly liveMemory?: SharedArrayBuffer;
}

export interface Seat {
  readonly order: PlayOrder;
  readonly script: { readonly entries: readonly LogEntry[]; readonly endUs: number } | null;
}

export interface StartPlay {
  readonly kind: 'start-play';
  /** One for each player. */
  readonly seats: readonly Seat[];
  readonly clock: SharedArrayBuffer;
  readonly keysounds: SharedArrayBuffer;
}

export type IoCommand =
  | StartPlay
  | { readonly kind: 'orders'; readonly changes: Partial<StandingOrders> }
  | { readonly kind: 'key'; readonly change: KeyChange }
  /** From another program. */
  | { readonly kind: 'input'; readonly change: InputChange }
  /** The window has lost the keyboard, so releases would go unseen. */
  | { readonly kind: 'release-keys' }
  | { readonly kind: 'frame'; readonly step: number }
  /** With `onlyIfDecided`, it skips the outro but never a note. */
  | { readonly kind: 'end-play'; readonly onlyIfDecided: boolean };

export type IoReport =
  | { readonly kind: 'input'; readonly change: InputChange }
  | { readonly kind: 'slider'; readonly change: SliderChange }
  | { readonly kind: 'control'; readonly change: ControlChange }
  | { readonly kind: 'watched'; readonly news: WatchNews }
  | { readonly kind: 'controllers'; readonly controllers: readonly ControllerStatus[] }
  | { readonly kind: 'notice'; readonly text: UiText }
  | { readonly kind: 'log'; readonly seat: number; readonly update: LogUpdate }
  | { readonly kind: 'play-ended' }
  | { readonly kind: 'heartbeat'; readonly reportsPerSecond: number };
