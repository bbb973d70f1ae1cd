// What the database thread does with the records. Arguments and answers are plain data.
import type { KeptCourse } from '../../app/model/library/course-terms.ts';
import type { Books, LedgerEntry, Purse } from '../../app/model/records/books.ts';
import type {
  Board,
  KeptPlay,
  PastPlay,
  PlainPlay,
  RankingRow,
  RankingSubject,
} from '../../app/model/records/plays.ts';
import type { Progress } from '../../app/model/records/progress.ts';
import type { CarriedBest } from '../../app/net/scores/api.ts';
import type { Parcel, WaitingParcel } from '../../app/net/scores/parcel.ts';
import type { Best, ChartHashes, ScoreKind } from '../../app/rules/play/best.ts';
import type { RuleSetName } from '../../app/rules/rule-sets/play-rules.ts';
import type { PinVerdict } from './pins.ts';

export interface StoredProfile {
  readonly id: string;
  readonly name: string;
  /** JSON, which the reader checks. */
  readonly options: unknown;
}

export type ServerBest = Required<CarriedBest> & { readonly ghost?: readonly number[] };

/** Each is on the disk when it returns, and may be repeated to no further effect. */
export interface RecordWrites {
  book(entry: LedgerEntry & { readonly id: string; readonly atMs: number }): void;
  /** The parcel takes it to the score server. Either both are kept or neither is. */
  keepPlay(play: KeptPlay, parcel?: Parcel | null): void;
  signPlays(playIds: readonly string[], name: string): void;
  keepCourse(course: KeptCourse): void;
  saveProfile(profile: StoredProfile): void;
  /** Its plays stay in the books, as a guest's. */
  deleteProfile(profileId: string): void;
  setFavourite(profileId: string, sha256s: readonly string[], isFavourite: boolean): void;
  /** Plays up to then, or those of one name, leave the ranking, and are kept otherwise. */
  resetRanking(board: Board, atMs: number, name?: string): void;
  giveCard(card: string, profile: StoredProfile, pinHash: string): void;
  forgetCard(card: string): void;
  /** From the score server. A worse figure never replaces a better one. */
  carryBests(profileId: string, bests: readonly ServerBest[]): void;
  post(parcel: Parcel): void;
  dropParcel(number: number): void;
}

export interface RecordReads {
  purse(): Purse;
  /** Oldest first. */
  profiles(): StoredProfile[];
  bestOf(profileId: string, chart: ChartHashes, kind: ScoreKind): Best | null;
  /** Of a guest. */
  eventBestOf(name: string, sha256: string, rules: RuleSetName): Best | null;
  progress(profileId: string, rules: RuleSetName, nowMs: number): Progress;
  /** Newest first. */
  pastPlays(profileId: string, sha256: string, limit: number): PastPlay[];
  /** Those with a replay, at 100% and unassisted, oldest first. */
  plainPlays(profileId: string, kind: ScoreKind): PlainPlay[];
  ranking(subject: RankingSubject, limit: number): RankingRow[];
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
  exportRanking(subject: RankingSubject, folder: string, nowMs: number): Promise<string>;
  /** From beatoraja or LR2, whichever the file is. A worse figure never replaces a better one. */
  importScores(profileId: string, file: string): { from: string; read: number; improved: number };
}
