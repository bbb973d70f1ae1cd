import type { Part } from '../../../devices/mapping/edit-layout.ts';
import type { Books, Tally } from '../../../model/records/books.ts';
import type { EraDrift } from '../../../rules/drift/era-drifts.ts';
import type { Fact } from '../../../rules/labels/labels.ts';
import type { MenuView } from '../../../shell/menu.ts';
import type { UiText } from '../../../ui-text.ts';

export interface OperatorView {
  readonly name: 'operator';
  readonly title: UiText;
  readonly menu: MenuView;
  readonly facts: readonly Fact[];
  readonly warning: UiText | null;
  readonly picture: PagePicture | null;
}

/** How one control is shown on a drawing of the cabinet. */
export interface PartLook {
  readonly tone?: 'lit' | 'asked' | 'bound' | 'conflict';
  /** In place of its name. */
  readonly text?: UiText;
  /** A slider's. */
  readonly position?: number;
}

export interface CabinetPicture {
  readonly kind: 'cabinet';
  readonly looks: Readonly<Partial<Record<Part, PartLook>>>;
  /** A click on one of these counts as a click on the item with its index. */
  readonly clickable: readonly Part[];
  readonly instruction?: UiText;
  readonly note?: UiText;
}

export type TestPicture = 'colour-bars' | 'grid' | 'frame-times' | 'v-sync' | 'response';

export type PagePicture =
  | { readonly kind: 'qr-code'; readonly text: string }
  | CabinetPicture
  | { readonly kind: TestPicture | 'ticker' }
  | { readonly kind: 'drift'; readonly displayHz: number; readonly drifts: readonly EraDrift[] }
  | {
      readonly kind: 'tallies';
      readonly tallies: readonly Tally[];
      readonly labels: readonly string[];
    }
  | { readonly kind: 'songs'; readonly songs: Books['bySong'] }
  | {
      readonly kind: 'taps';
      readonly instruction: UiText;
      readonly count: number;
      readonly wanted: number;
      readonly showsBeat: boolean;
    };
