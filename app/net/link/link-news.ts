// What passes between a cabinet and its end of the link.
import type { Chart } from '../../rules/chart/chart.ts';
import type { LogEntry } from '../../rules/play/input-log.ts';
import type { PlaySetup } from '../../rules/play/play-setup.ts';
import type { Replay } from '../../rules/play/replay.ts';
import type { RuleSetName } from '../../rules/rule-sets/play-rules.ts';
import type { UiText } from '../../ui-text.ts';
import type { Contestant } from './match-seat.ts';
import type { LinkSong } from './messages.ts';

export interface Presence {
  readonly name: string;
  readonly rules: RuleSetName;
  readonly wantsSeat: boolean;
}

export interface LogPiece {
  readonly entries: readonly LogEntry[];
  readonly watermarkUs: number;
}

export type LinkCommand =
  | { readonly kind: 'presence'; readonly presence: Presence }
  /** The charts that may be played here. */
  | { readonly kind: 'catalogue'; readonly sha256s: readonly string[] }
  | { readonly kind: 'pick'; readonly song: LinkSong }
  /** The chart is as it was read, with no options applied. `begin` news follows. */
  | { readonly kind: 'ready'; readonly chart: Chart; readonly setup: PlaySetup }
  | ({ readonly kind: 'log' } & LogPiece)
  /** Our play of the song is over, or will never be. */
  | { readonly kind: 'done'; readonly seed: number };

export interface LinkView {
  /** How many others with our link code are within reach. */
  readonly cabinets: number;
  /** Why some of them cannot play with us. */
  readonly mismatches: readonly UiText[];
  /** Empty while we have none. */
  readonly seats: readonly { readonly name: string; readonly isMine: boolean }[];
  readonly isFull: boolean;
  /** The seat that chooses the next song; null while one is on. */
  readonly picker: number | null;
  readonly isMyTurn: boolean;
  /** What has been picked, and waits for us. */
  readonly song: LinkSong | null;
  /** Names the charts that all seats have; null while we are alone or still comparing. */
  readonly shared: string | null;
}

export const NO_LINK: LinkView = {
  cabinets: 0,
  mismatches: [],
  seats: [],
  isFull: false,
  picker: null,
  isMyTurn: false,
  song: null,
  shared: null,
};

export interface Standing {
  readonly name: string;
  readonly isMine: boolean;
  readonly state: 'playing' | 'finished' | 'dropped';
  readonly exScore: number;
  readonly place: number | null;
  readonly isInSync: boolean;
}

/** Both are by seat. */
export interface MatchNews {
  readonly logs: readonly LogPiece[];
  readonly standings: readonly Standing[];
}

export type LinkNews =
  | { readonly kind: 'view'; readonly view: LinkView }
  /** It comes before the view that names it. */
  | { readonly kind: 'shared'; readonly sha256s: readonly string[] }
  /** With no contestants, we play it alone. `startUs` is on our own clock. */
  | {
      readonly kind: 'begin';
      readonly seed: number;
      readonly startUs: number;
      readonly contestants: readonly (Contestant & { readonly isMine: boolean })[];
    }
  | ({ readonly kind: 'match'; readonly seed: number } & MatchNews)
  | { readonly kind: 'notice'; readonly text: UiText }
  /** Every seat's log, at the end of a match in which hashes differed. */
  | { readonly kind: 'evidence'; readonly replays: readonly Replay[] };
