import type { Strip } from '../../app/model/settings/accessory-settings.ts';
import type { SpiceAction, SpiceFacts } from '../../app/net/spice/spice-ports.ts';
import type { UiText } from '../../app/ui-text.ts';
import type { SpiceOptions } from './spice-server.ts';

/** All that the thread is to do. It is sent whole whenever any of it changes. */
export interface AccessoryOrders {
  readonly spice: SpiceOptions | null;
  readonly facts: SpiceFacts;
  readonly strips: readonly Strip[];
  /** The index of the one that shows its test pattern. */
  readonly testedStrip: number | null;
}

export type AccessoryReport =
  | { readonly kind: 'action'; readonly action: SpiceAction; readonly timeUs: number }
  | {
      readonly kind: 'problems';
      readonly problems: Partial<Record<'spiceProblem' | 'stripProblem', UiText | null>>;
    };
