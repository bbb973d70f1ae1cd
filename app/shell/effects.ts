// All that the cabinet can ask of the world. `main/` has one handler for each.
import type { Layout } from '../devices/mapping/layout.ts';
import type { Profile } from '../devices/mapping/profile.ts';
import type { CueName } from '../devices/sound/output.ts';
import type { CardAnswer } from '../model/cards.ts';
import type { KeptCourse } from '../model/library/course-terms.ts';
import type { ChartEntry, SongFacts } from '../model/library/song.ts';
import type { DownloadScope } from '../model/library/status.ts';
import type { WheelPage, WheelPlace, WheelQuery } from '../model/library/wheel.ts';
import type { Health, Listing } from '../model/machine.ts';
import type { PlayerProfile } from '../model/players/player.ts';
import type { Books, LedgerEntry } from '../model/records/books.ts';
import type { Board, RankingRow } from '../model/records/plays.ts';
import type { Progress } from '../model/records/progress.ts';
import type { BoardSubject, ScoreBoard } from '../model/records/score-board.ts';
import type { FinishedPlay, PlayRequest, SongCard } from '../model/song-play.ts';
import type { Mode } from '../rules/chart/lanes.ts';
import type { PlaySide } from '../rules/play/play-setup.ts';
import type { Steering } from '../rules/play/steering.ts';
import type { RuleSetName } from '../rules/rule-sets/play-rules.ts';
import type { SamplePlay } from '../skin/look-order.ts';
import type { UiText } from '../ui-text.ts';

interface Effect<Request = null, Answer = unknown, News = never> {
  readonly request: Request;
  readonly answer: Answer;
  /** What it tells on the way. Any news shows that it is getting on. */
  readonly news: News;
}

export interface LoadNews extends Partial<SongCard> {
  /** From 0 to 1. */
  readonly progress?: number;
}

export interface Effects {
  cue: Effect<CueName>;
  listOutputs: Effect;
  /** Its news is the monotonic time at which the first click is heard. */
  playMetronome: Effect<null, unknown, number>;
  watchHealth: Effect<null, unknown, Health>;
  /** With a backup, that is restored once all is closed, and the cabinet starts again. */
  quit: Effect<{ error?: UiText; backup?: string }>;

  loadSong: Effect<PlayRequest, SongCard, LoadNews>;
  /** Plays the song that was loaded last, in the way that is asked. It answers once the scores are on the disk. */
  playSong: Effect<PlayRequest, FinishedPlay, null>;
  steerPlay: Effect<Steering>;
  endPlay: Effect<{ onlyIfDecided: boolean }>;
  /** Its answer cannot be guessed, and is easy to spell. */
  makeSecret: Effect<null, string>;
  pickLinkedSong: Effect<{ sha256: string }>;

  readWheel: Effect<{ query: WheelQuery; place: WheelPlace }, WheelPage>;
  readSongFacts: Effect<{ chart: ChartEntry; profileId: string | null }, SongFacts>;
  playPreview: Effect<ChartEntry>;
  loadAhead: Effect<ChartEntry>;

  scan: Effect;
  stopScan: Effect;
  readStock: Effect;
  addSongs: Effect<{ path: string }>;
  /** Songs or a skin. */
  addDropped: Effect<{ path: string }>;
  removeSource: Effect<{ path: string }>;
  addTable: Effect<{ source: string }>;
  removeTable: Effect<{ id: number }>;
  download: Effect<DownloadScope>;
  stopDownloads: Effect;

  listSkins: Effect;
  addSkin: Effect<{ path: string }>;
  removeSkin: Effect<{ packageName: string }>;
  readSamplePlay: Effect<{ mode: Mode; side: PlaySide }, SamplePlay>;

  /** It answers once the entry is on the disk, or the disk has been found unable to take it. */
  book: Effect<LedgerEntry>;
  signPlays: Effect<{ playIds: readonly string[]; name: string }>;
  keepCourse: Effect<KeptCourse>;
  readProgress: Effect<{ profileId: string; rules: RuleSetName }, Progress>;
  setFavourite: Effect<{ profileId: string; sha256s: readonly string[]; isFavourite: boolean }>;
  readRanking: Effect<Board, readonly RankingRow[]>;
  /** Its news is the boards, whenever they change. */
  watchScoreBoards: Effect<BoardSubject, unknown, readonly ScoreBoard[]>;
  /** Brings the replay of a rival's best from the score server, for the pacemaker. */
  fetchRivalPace: Effect<{ rivalId: string; sha256: string }>;
  exportForBokutachi: Effect<{ profileId: string }>;
  readWholeRanking: Effect<Board, readonly RankingRow[]>;
  resetRanking: Effect<Board>;
  removeFromRanking: Effect<{ board: Board; name: string }>;
  exportRanking: Effect<Board>;
  readBooks: Effect<null, Books>;
  exportBooks: Effect;
  importScores: Effect<{ profileId: string; file: string }>;

  lookUpCard: Effect<{ card: string }, CardAnswer>;
  tryPin: Effect<{ card: string; pin: string }, CardAnswer>;
  /** It takes the place of any card that the profile had. */
  giveCard: Effect<{ card: string; pin: string; profile: PlayerProfile }, CardAnswer>;

  /** Its news is a link for each of this machine's networks, and its answer the name of the phone that has used one. */
  offerPairing: Effect<null, string, readonly string[]>;

  dismissDamage: Effect;
  openFolder: Effect<'logs' | 'mappingFiles' | 'exports' | 'skins'>;
  /** A path of null is where the last listing was. */
  listFolder: Effect<{ path: string | null; endings: readonly string[] }, Listing>;
  listMappingFiles: Effect<null, readonly string[]>;
  readMappingFile: Effect<{ file: string }, Profile>;
  exportMapping: Effect<{ name: string; layout: Layout }>;
  backUp: Effect<{ folder: string }>;
  restore: Effect<{ file: string }>;
}

export type EffectName = keyof Effects;
export type RequestOf<Name extends EffectName> = Effects[Name]['request'];
export type AnswerOf<Name extends EffectName> = Effects[Name]['answer'];
export type NewsOf<Name extends EffectName> = Effects[Name]['news'];

export interface Reply<Name extends EffectName> {
  onAnswer(answer: AnswerOf<Name>): void;
  onFailure(message: UiText): void;
  onNews?(news: NewsOf<Name>): void;
}

export type Cancel = () => void;

export type StartEffect = <Name extends EffectName>(
  name: Name,
  request: RequestOf<Name>,
  reply: Required<Reply<Name>>,
) => Cancel;

/** An effect that runs for as long as the screen in view lists it under the same key. */
export interface Ongoing {
  readonly key: string;
  start(startEffect: StartEffect): Cancel;
}

/** The screen waits for nothing of it, so a failure goes to the log alone. */
export function ongoing<Name extends EffectName>(
  name: Name,
  subject: string,
  request: RequestOf<Name>,
  reply: Partial<Omit<Reply<Name>, 'onFailure'>> = {},
): Ongoing {
  const ignore = (): undefined => undefined;
  return {
    key: `${name} ${subject}`,
    start: (startEffect) =>
      startEffect(name, request, { onAnswer: ignore, onNews: ignore, onFailure: ignore, ...reply }),
  };
}
