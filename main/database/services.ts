// What the database thread does for the main thread. Arguments and answers are plain data.
import type { ChartEntry } from '../../app/model/library/song.ts';
import type { LibrarySummary, ScanFailure, ScanProgress } from '../../app/model/library/status.ts';
import type { WheelPage, WheelPlace, WheelQuery } from '../../app/model/library/wheel.ts';
import type { Best, ChartHashes } from '../../app/rules/play/best.ts';
import type { Books, LedgerEntry, Purse } from '../../app/model/records/books.ts';
import type { Board, KeptPlay, PastPlay, RankingRow } from '../../app/model/records/plays.ts';
import type { CarriedBest } from '../../app/net/scores/api.ts';
import type { Parcel, WaitingParcel } from '../../app/net/scores/parcel.ts';
import type { PinVerdict } from '../cards/pins.ts';

export interface StoredProfile {
  readonly id: string;
  readonly name: string;
  /** JSON, which the reader checks. */
  readonly options: unknown;
}

/** Each is on the disk when it returns, and may be repeated to no further effect. */
export interface RecordWrites {
  book(entry: LedgerEntry & { readonly id: string; readonly atMs: number }): void;
  /** The parcel takes it to the score server. Either both are kept or neither is. */
  keepPlay(play: KeptPlay, parcel?: Parcel | null): void;
  signPlays(playIds: readonly string[], name: string): void;
  keepCourse(profileId: string, hash: string, isPassed: boolean, exScore: number): void;
  saveProfile(profile: StoredProfile): void;
  /** Its plays stay in the books, as a guest's. */
  deleteProfile(profileId: string): void;
  setFavourite(profileId: string, sha256s: readonly string[], isFavourite: boolean): void;
  /** Plays up to then leave the ranking, and are kept otherwise. */
  resetRanking(board: Board, atMs: number): void;
  giveCard(card: string, profile: StoredProfile, pinHash: string): void;
  forgetCard(card: string): void;
  /** From the score server. A worse figure never replaces a better one. */
  carryBests(profileId: string, bests: readonly CarriedBest[]): void;
  post(parcel: Parcel): void;
  dropParcel(number: number): void;
}

export interface RecordReads {
  purse(): Purse;
  /** Oldest first. */
  profiles(): StoredProfile[];
  bestOf(profileId: string, chart: ChartHashes): Best | null;
  /** Newest first. */
  pastPlays(profileId: string, sha256: string, limit: number): PastPlay[];
  ranking(board: Board, limit: number): RankingRow[];
  books(nowMs: number): Books;
  /** The ids of the profiles that have a card. */
  cardHolders(): string[];
  holderOf(card: string): string | null;
  /** It also counts the try. */
  tryPin(card: string, pin: string, nowMs: number): Promise<PinVerdict>;
  parcelAfter(number: number): WaitingParcel | null;
  parcelCount(): number;
}

export interface RecordFiles {
  /** These write CSV into a folder, under a name with the time in it, and give the file's path. */
  exportBooks(folder: string, nowMs: number): Promise<string>;
  exportRanking(board: Board, folder: string, nowMs: number): Promise<string>;
  /** From beatoraja or LR2, whichever the file is. A worse figure never replaces a better one. */
  importScores(profileId: string, file: string): { from: string; read: number; improved: number };
}

export interface LibraryService {
  page(query: WheelQuery, place: WheelPlace): WheelPage;
  /** A single-play chart for the demo, `share` (0 to 1) of the way through those that there are. */
  chartAt(share: number, only: readonly string[] | null): ChartEntry | null;
  /** Every place where the library has this chart. */
  pathsOf(sha256: string): string[];
  summary(): LibrarySummary;
  /** The SHA-256 of each single-play chart that may be played. */
  catalogue(only: readonly string[] | null): string[];
  /** Sets the charts that a query with `sharedAs` is limited to. */
  share(sha256s: readonly string[]): void;

  /** Scans every source, after any scan that is running. Resolves once it has ended. */
  scan(): Promise<void>;
  /** What has been indexed stays, and the next scan does the rest. */
  stopScan(): void;
  /** Remembers a folder, or unpacks a zip into the data folder's songs, and scans that alone. */
  addSongs(path: string): Promise<{ charts: number; failures: ScanFailure[] }>;
  removeSource(path: string): void;

  /** From a URL or a path. One that is there already is brought up to date. Gives its name. */
  addTable(source: string): Promise<string>;
  removeTable(id: number): void;
}

/** What the thread says unasked. */
export type DatabaseNews =
  /** A few times a second while scanning, and with null at the end. */
  | { readonly kind: 'scan'; readonly progress: ScanProgress | null }
  /** Pages would now come out differently. At most about once a second. */
  | { readonly kind: 'library-changed' }
  /** Why records cannot be saved, or null once they can again. */
  | { readonly kind: 'storage'; readonly problem: string | null }
  | { readonly kind: 'notice'; readonly text: string };

export interface DatabaseSetup {
  readonly dataFolder: string;
  /** Sources for this run alone, which are not remembered: our own songs and `--songs`. */
  readonly songFolders: readonly string[];
}
