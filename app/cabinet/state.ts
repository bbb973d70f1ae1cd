import type { Game } from '../model/game.ts';
import { NO_CARDS, type Cards } from '../cards/card-state.ts';
import type { Slider } from '../devices/input/cabinet-input.ts';
import { BLANK_TICKER, type Ticker } from '../devices/lamps/ticker.ts';
import type { Lists } from '../model/library/lists.ts';
import type { LibrarySummary, ScanProgress, Stock } from '../model/library/status.ts';
import type { WheelPage } from '../model/library/wheel.ts';
import { NEW_LINK, type LinkState } from '../model/link.ts';
import type { ControllerStatus } from '../devices/mapping/controller-status.ts';
import type { Mappings } from '../devices/mapping/mappings.ts';
import type { Profile } from '../devices/mapping/profile.ts';
import type { PlayerProfile } from '../model/players/player.ts';
import type { Books, LedgerEntry, Purse } from '../model/records/books.ts';
import type { PastPlay, RankingRow } from '../model/records/plays.ts';
import { newWheel, type Wheel } from '../select/wheel-state.ts';
import type { Settings } from '../model/settings/settings.ts';
import type { AudioStatus, OutputDevice } from '../devices/sound/output.ts';
import type { Tunings } from '../devices/sound/tuning.ts';
import type { MonitorReading } from '../rules/timing/monitor-check.ts';
import type { PlayRequest, Practice, Screen } from './screens.ts';
import type { Timer } from './timer.ts';

/** All that the cabinet shows and decides by. The main process owns it; the renderer is a view. */
export interface CabinetState {
  readonly screen: Screen;
  readonly timer: Timer | null;
  readonly settings: Settings;
  readonly lists: Lists;
  readonly mappings: Mappings;
  readonly profiles: readonly Profile[];
  /** The devices whose mapping has been offered since they were plugged in. */
  readonly offered: readonly string[];
  readonly sliders: Readonly<Partial<Record<Slider, number>>>;
  readonly ticker: Ticker;
  readonly lock: Lock;

  /** Less what is held. */
  readonly purse: Purse;
  /** Credits of a game that has not played a song yet. The books still have them in the purse. */
  readonly heldCredits: readonly LedgerEntry[];
  /** Null until the records are open. */
  readonly roster: readonly PlayerProfile[] | null;
  /** Null while nobody is at the cabinet. */
  readonly game: Game | null;
  readonly ranking: readonly RankingRow[];
  readonly cards: Cards;
  readonly link: LinkState;

  readonly library: LibraryStatus;
  readonly wheel: Wheel;
  /** Null until the shelf that is open has been read. */
  readonly wheelPage: WheelPage | null;
  readonly spotlight: Spotlight | null;
  readonly autoplay: boolean;
  readonly practice: Practice;
  /** The one play that the command line asked for, after which the cabinet quits. */
  readonly singlePlay: PlayRequest | null;
  /** The monitor check in force since this start. */
  readonly reading: MonitorReading | null;
  /** The latest monitor check of any start. */
  readonly savedReading: MonitorReading | null;
  readonly tunings: Tunings;
  readonly machine: Machine;
  readonly notices: readonly Notice[];
}

export interface Lock {
  /** From the right PIN until the operator menu closes. */
  readonly isOpen: boolean;
  /** The latest press or click while it has been open. */
  readonly touchedAtUs: number;
  readonly wrongTries: number;
  readonly barredUntilUs: number;
}

export interface LibraryStatus {
  readonly summary: LibrarySummary | null;
  readonly scan: ScanProgress | null;
  readonly hasScanned: boolean;
  /** Null until a game has asked. */
  readonly stock: Stock | null;
}

/** What is only worth finding out about a chart once the wheel has come to rest on it. */
export interface Spotlight {
  readonly path: string;
  readonly coverUrl: string | null;
  readonly bannerUrl: string | null;
  readonly measureCount: number;
  /** The first player's, each with its local time in words and its replay as a full path. */
  readonly pastPlays: readonly (PastPlay & { readonly when: string })[];
}

/** One folder of the disk, for the operator to browse. */
export interface Listing {
  readonly path: string;
  readonly entries: readonly {
    readonly name: string;
    readonly path: string;
    readonly isFolder: boolean;
  }[];
}

/** What the cabinet has found out about the computer that it runs on. */
export interface Machine {
  readonly audio: AudioStatus | null;
  readonly outputs: readonly OutputDevice[];
  readonly controllers: readonly ControllerStatus[];
  readonly displays: readonly { readonly id: number; readonly label: string }[];
  /** The rate that the system claims for the display, or 60 if it names none. */
  readonly nominalHz: number;
  readonly hasVsync: boolean;
  readonly measuredHz: number | null;
  /** Null until the renderer is up. */
  readonly gpu: string | null;
  /** How long ago each thread last showed a sign of life. */
  readonly threads: readonly { readonly name: string; readonly silentUs: number }[];
  readonly underruns: number;
  /** Of the controller that sends the most. */
  readonly reportsPerSecond: number;
  readonly versions: string;
  readonly logFolder: string;
  /** Where layouts are exported to and imported from, and the files that were last seen there. */
  readonly mappingFolder: string;
  readonly mappingFiles: readonly string[];
  /** Local time. */
  readonly minuteOfDay: number;
  /** Why coins and scores cannot be saved, if they cannot. */
  readonly storageProblem: string | null;
  /** Null while no score server is set, or it has not been tried yet. */
  readonly server: { readonly problem: string | null; readonly waiting: number } | null;
  readonly books: Books | null;
  readonly listing: Listing | null;
}

export interface Notice {
  readonly text: string;
  readonly isForOperator: boolean;
  /** Null while it waits for a guest's game to end. */
  readonly untilUs: number | null;
}

export const FALLBACK_HZ = 60;

export function initialState(
  start: Pick<
    CabinetState,
    'settings' | 'lists' | 'mappings' | 'profiles' | 'savedReading' | 'tunings' | 'singlePlay'
  >,
  facts: Pick<Machine, 'versions' | 'logFolder' | 'mappingFolder' | 'minuteOfDay'>,
): CabinetState {
  return {
    ...start,
    screen: { name: 'boot', sinceUs: null },
    timer: null,
    offered: [],
    sliders: {},
    ticker: BLANK_TICKER,
    lock: { isOpen: false, touchedAtUs: 0, wrongTries: 0, barredUntilUs: 0 },
    purse: { coins: 0, serviceCredits: 0 },
    heldCredits: [],
    roster: null,
    game: null,
    ranking: [],
    cards: NO_CARDS,
    link: NEW_LINK,
    library: { summary: null, scan: null, hasScanned: false, stock: null },
    wheel: newWheel(),
    wheelPage: null,
    spotlight: null,
    autoplay: false,
    practice: { firstMeasure: 1, measureCount: 8, loops: true },
    reading: start.settings.reuseMonitorCheck ? start.savedReading : null,
    notices: [],
    machine: {
      ...facts,
      audio: null,
      outputs: [],
      controllers: [],
      displays: [],
      nominalHz: FALLBACK_HZ,
      hasVsync: true,
      measuredHz: null,
      gpu: null,
      threads: [],
      underruns: 0,
      reportsPerSecond: 0,
      mappingFiles: [],
      storageProblem: null,
      server: null,
      books: null,
      listing: null,
    },
  };
}

/** The best that is known of the display's refresh rate. */
export function displayHzOf({ machine }: CabinetState): number {
  return machine.measuredHz ?? machine.nominalHz;
}

export function withSettings(state: CabinetState, changes: Partial<Settings>): CabinetState {
  return { ...state, settings: { ...state.settings, ...changes } };
}
