// What the main process and the renderer tell each other of skins.
import * as z from 'zod';
import type { LogEntry } from '../rules/play/input-log.ts';
import type { PlayOrder } from '../rules/play/play-order.ts';
import { OWN_SKIN, type SkinChoice } from './choice.ts';
import type { LookOptions } from './facts/fact-keeper.ts';
import type { PlayerFacts } from './facts/facts.ts';
import type { SkinHeader } from './format/header.ts';

/** How one player's play is to look. */
export interface LookOrder {
  readonly choice: SkinChoice;
  readonly player: PlayerFacts;
  /** As the play begins. */
  readonly options: LookOptions;
  readonly coverUrl: string | null;
  readonly bannerUrl: string | null;
}

export function withOwnLook(look: LookOrder): LookOrder {
  const { ownSettings } = look.choice;
  return { ...look, choice: { entry: OWN_SKIN, settings: ownSettings, ownSettings } };
}

export interface ShownSeat {
  readonly order: PlayOrder;
  readonly look: LookOrder;
}

/** One for each player. */
export type ShownSeats = readonly [ShownSeat, ...ShownSeat[]];

/** A song that plays itself, with no sound, for a skin to be seen on. */
export interface SamplePlay {
  readonly order: PlayOrder;
  readonly log: readonly LogEntry[];
  readonly imageUrls: readonly (string | null)[];
  readonly coverUrl: string | null;
}

/** Only the renderer runs a skin's code, so the main process asks it. */
export type SkinJob =
  | { readonly kind: 'header'; readonly entry: string }
  | { readonly kind: 'prepare'; readonly seats: readonly ShownSeat[] }
  /** Of the sample play that is showing. */
  | { readonly kind: 'report' };

export const skinReportSchema = z.object({
  name: z.string(),
  drawn: z.int(),
  unsupported: z.array(z.string()),
  warnings: z.array(z.string()),
  png: z.instanceof(Uint8Array),
});
export type SkinReport = z.infer<typeof skinReportSchema>;

/** Where the page finds a package's list of files, or one of them. */
export const SKINS_PATH = '/skins/';

export function skinPathOf(packageName: string, file = ''): string {
  return `${SKINS_PATH}${encodeURIComponent(packageName)}/${encodeURIComponent(file)}`;
}

export interface ListedSkin {
  readonly entry: string;
  readonly header: SkinHeader;
}
