import type { ControllerStatus } from '../../app/hid/controller-status.ts';
import type { CabinetInput, InputChange } from '../../app/input/cabinet-input.ts';
import type { KeyChange } from '../../app/input/keyboard.ts';
import type { LogEntry } from '../../app/play/input-log.ts';
import type { LogUpdate, PlayOrder } from '../../app/play/play-order.ts';

export interface StartPlay {
  readonly kind: 'start-play';
  readonly order: PlayOrder;
  readonly script: { readonly entries: readonly LogEntry[]; readonly endUs: number } | null;
  readonly clock: SharedArrayBuffer;
  readonly keysounds: SharedArrayBuffer;
}

export type IoCommand =
  | StartPlay
  | { readonly kind: 'key'; readonly change: KeyChange }
  /** The window has lost the keyboard, so releases would go unseen. */
  | { readonly kind: 'release-keys' }
  /** Lights these lamps and no others; with null, lamps follow their keys again. */
  | { readonly kind: 'lamps'; readonly lamps: readonly CabinetInput[] | null }
  | { readonly kind: 'frame'; readonly step: number }
  /** With `onlyIfDecided`, it skips the outro but never a note. */
  | { readonly kind: 'end-play'; readonly onlyIfDecided: boolean }
  | { readonly kind: 'close' };

export type IoReport =
  | { readonly kind: 'input'; readonly change: InputChange }
  | { readonly kind: 'controllers'; readonly controllers: readonly ControllerStatus[] }
  | { readonly kind: 'log'; readonly update: LogUpdate }
  | { readonly kind: 'play-ended' }
  | { readonly kind: 'heartbeat'; readonly timeUs: number };
