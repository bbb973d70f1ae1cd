import type { CardAnswer, Cards, CardTap } from '../cards/card-state.ts';
import type { SliderChange } from '../devices/input/cabinet-input.ts';
import type { Gesture } from '../devices/input/gestures.ts';
import type { Shelf, WheelPage, WheelPlace } from '../model/library/wheel.ts';
import type { LinkState } from '../model/link.ts';
import type { ControllerStatus } from '../devices/mapping/controller-status.ts';
import type { Layout } from '../devices/mapping/layout.ts';
import type { WatchNews } from '../devices/mapping/movement-watcher.ts';
import type { Profile } from '../devices/mapping/profile.ts';
import type { Click } from './menu-controls.ts';
import type { PlayerProfile } from '../model/players/player.ts';
import type { LedgerEntry, Purse } from '../model/records/books.ts';
import type { Board, RankingRow } from '../model/records/plays.ts';
import type { AudioStatus, CueName } from '../devices/sound/output.ts';
import type { BufferUse } from '../devices/sound/tuning.ts';
import type { MonitorReading } from '../rules/timing/monitor-check.ts';
import type { FinishedPlay, LoadingScreen, PlayRequest } from './screens.ts';
import type { LibraryStatus, Machine, Spotlight } from './state.ts';

/** All that can happen to the cabinet. */
export type CabinetEvent =
  | { readonly kind: 'tick' }
  | { readonly kind: 'gesture'; readonly gesture: Gesture }
  | { readonly kind: 'click'; readonly click: Click }
  | { readonly kind: 'scrolled'; readonly rows: number }
  | { readonly kind: 'typed'; readonly text: string }
  | { readonly kind: 'dropped'; readonly paths: readonly string[] }
  | { readonly kind: 'fullscreen'; readonly isFullscreen: boolean }
  | { readonly kind: 'slider'; readonly change: SliderChange }
  | { readonly kind: 'controllers'; readonly controllers: readonly ControllerStatus[] }
  | { readonly kind: 'watched'; readonly news: WatchNews }
  | {
      readonly kind: 'mapping-read';
      readonly device: string;
      readonly file: string;
      readonly profile: Profile;
    }
  | { readonly kind: 'notice'; readonly text: string; readonly isForPlayers?: boolean }
  | { readonly kind: 'machine'; readonly facts: Partial<Machine> }
  | { readonly kind: 'audio'; readonly status: AudioStatus }
  /** A song has been played on the output of the latest status, from its start to its end. */
  | { readonly kind: 'buffer-used'; readonly use: BufferUse }
  | {
      readonly kind: 'records-opened';
      readonly purse: Purse;
      readonly roster: readonly PlayerProfile[];
    }
  /** It is on the disk now, or the disk has been found unable to take it. */
  | { readonly kind: 'booked'; readonly entry: LedgerEntry }
  | { readonly kind: 'cards'; readonly news: Partial<Cards> }
  | { readonly kind: 'card-tapped'; readonly tap: CardTap }
  | { readonly kind: 'card-answer'; readonly card: string; readonly answer: CardAnswer }
  /** From a reader's keypad, or any keyboard. Null erases. */
  | { readonly kind: 'keypad'; readonly digit: number | null }
  | { readonly kind: 'link'; readonly news: Partial<LinkState> }
  | { readonly kind: 'ranking'; readonly rows: readonly RankingRow[] }
  | { readonly kind: 'library'; readonly news: Partial<LibraryStatus> }
  | {
      readonly kind: 'wheel-page';
      readonly shelf: Shelf;
      readonly asked: WheelPlace;
      readonly page: WheelPage;
    }
  | { readonly kind: 'spotlight'; readonly spotlight: Spotlight }
  | { readonly kind: 'monitor-checked'; readonly reading: MonitorReading }
  /** Even with no news, it shows that the load is getting on. */
  | {
      readonly kind: 'loading';
      readonly news: Partial<Pick<LoadingScreen, 'info' | 'coverUrl' | 'progress'>>;
    }
  | { readonly kind: 'load-failed'; readonly message: string }
  | { readonly kind: 'play-started' }
  | { readonly kind: 'play-ended'; readonly play: FinishedPlay };

/** All that the cabinet can ask for, beyond what follows from its state. */
export type Effect =
  | { readonly kind: 'cue'; readonly cue: CueName }
  | { readonly kind: 'load'; readonly request: PlayRequest }
  /** Stops whatever is loading or playing. Nothing more is heard of it. */
  | { readonly kind: 'abandon-play' }
  | { readonly kind: 'end-play'; readonly onlyIfDecided: boolean }
  | { readonly kind: 'list-outputs' }
  /** With a backup, it is restored once all is closed, and the cabinet starts again. */
  | { readonly kind: 'quit'; readonly error?: string; readonly backup?: string }
  | { readonly kind: 'link-pick'; readonly sha256: string }
  | CardEffect
  | FileEffect
  | RecordEffect
  | LibraryEffect;

/** Each is followed by a `card-answer`. */
export type CardEffect = { readonly card: string } & (
  | { readonly kind: 'look-up-card' }
  | { readonly kind: 'try-pin'; readonly pin: string }
  /** It takes the place of any card that the profile had. */
  | { readonly kind: 'give-card'; readonly pin: string; readonly profile: PlayerProfile }
);

export type FileEffect =
  | { readonly kind: 'open-folder'; readonly folder: 'logs' | 'mappingFiles' | 'exports' }
  | { readonly kind: 'list-mapping-files' }
  | { readonly kind: 'export-mapping'; readonly name: string; readonly layout: Layout }
  | { readonly kind: 'import-mapping'; readonly device: string; readonly file: string }
  /** Null is the user's home folder. */
  | {
      readonly kind: 'list-folder';
      readonly path: string | null;
      readonly endings: readonly string[];
    }
  | { readonly kind: 'back-up'; readonly folder: string }
  | { readonly kind: 'restore'; readonly file: string };

export type RecordEffect =
  | { readonly kind: 'book'; readonly entry: LedgerEntry }
  | { readonly kind: 'sign-plays'; readonly playIds: readonly string[]; readonly name: string }
  | {
      readonly kind: 'keep-course';
      readonly profileId: string;
      readonly hash: string;
      readonly isPassed: boolean;
      readonly exScore: number;
    }
  | {
      readonly kind: 'set-favourite';
      readonly profileId: string;
      readonly sha256s: readonly string[];
      readonly isFavourite: boolean;
    }
  | { readonly kind: 'read-ranking' | 'reset-ranking' | 'export-ranking'; readonly board: Board }
  | { readonly kind: 'read-books' | 'export-books' }
  | { readonly kind: 'import-scores'; readonly profileId: string; readonly file: string };

export type LibraryEffect =
  | { readonly kind: 'scan' | 'stop-scan' | 'read-stock' }
  | { readonly kind: 'add-songs' | 'remove-source'; readonly path: string }
  | { readonly kind: 'add-table'; readonly source: string }
  | { readonly kind: 'remove-table'; readonly id: number };

/** The outside world, as the flow sees it. */
export interface Context {
  readonly nowUs: number;
  /** The monotonic time at which the calibration metronome's first click is heard. */
  readonly metronomeOriginUs: number | null;
  /** Unique across all cabinets. */
  newId(): string;
  run(effect: Effect): void;
}
