// What the database thread does with the library. Arguments and answers are plain data.
import type { ChartEntry } from '../../app/model/library/song.ts';
import type {
  DownloadScope,
  LibrarySummary,
  ScanFailure,
  ScanProgress,
} from '../../app/model/library/status.ts';
import type { WheelPage, WheelPlace, WheelQuery } from '../../app/model/library/wheel.ts';
import type { ChartHashes } from '../../app/rules/play/best.ts';
import type { UiText } from '../../app/ui-text.ts';
import type { WantedChart } from './tables/wanted-charts.ts';

export interface LibraryService {
  page(query: WheelQuery, place: WheelPlace): WheelPage;
  /** A single-play chart for the demo, `share` (0 to 1) of the way through those that there are. */
  chartAt(share: number, only: readonly string[] | null): ChartEntry | null;
  /** Every place where the library has this chart. */
  pathsOf(sha256: string): string[];
  /** Each with its table's symbol. */
  tableLevelsOf(chart: ChartHashes): string[];
  /** In LUFS. Null until it has been kept. */
  loudnessOf(sha256: string): number | null;
  keepLoudness(sha256: string, lufs: number): void;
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

  /** From a URL or a path. One that is there already is brought up to date. */
  addTable(source: string): Promise<{ id: number; name: string }>;
  /** Brings up to date the tables whose courses were stored without their constraints. */
  renewOldTables(): Promise<void>;
  removeTable(id: number): void;
  wantedCharts(scope: DownloadScope): WantedChart[];
  songFoldersOf(chart: WantedChart): string[];
  /** Scans a folder within one of the sources. */
  scanFolder(path: string): Promise<void>;
}

export type LibraryNews =
  /** A few times a second while scanning, and with null at the end. */
  | { readonly kind: 'scan'; readonly progress: ScanProgress | null }
  /** Pages would now come out differently. At most about once a second. */
  | { readonly kind: 'library-changed' }
  | { readonly kind: 'notice'; readonly text: UiText };

export interface DatabaseSetup {
  readonly dataFolder: string;
  /** Sources for this run alone, which are not remembered: our own songs and `--songs`. */
  readonly songFolders: readonly string[];
  readonly isCommand?: boolean;
  /** Whether a scan may take every core, since no cabinet needs one. */
  readonly isAlone?: boolean;
}
