import { t, type UiText } from '../../ui-text.ts';

export const ARCHIVE_ENDINGS = ['.zip', '.7z', '.rar'];

export interface ScanFailure {
  readonly file: string;
  /** The cause alone, without the file's name. */
  readonly error: UiText;
}

export interface ScanProgress {
  /** Chart files dealt with, changed or not, and those found so far. */
  readonly done: number;
  readonly found: number;
}

export interface SongSource {
  readonly path: string;
  /** Whether the operator added it, and so can remove it. */
  readonly isAdded: boolean;
  /** False for a drive that is unplugged. Its charts are hidden until it is back. */
  readonly isReachable: boolean;
}

export interface TableSummary {
  readonly id: number;
  readonly name: string;
  /** The URL or path that it came from. */
  readonly source: string;
  /** Goes before the name of each level. */
  readonly symbol: string;
  readonly levels: readonly string[];
  readonly chartCount: number;
  readonly missingCount: number;
}

/** The missing charts of a table, of one of its levels, or just one. */
export interface DownloadScope {
  readonly tableId: number;
  readonly level?: string | undefined;
  readonly hash?: string;
}

export interface DownloadProgress {
  /** Of the chart in hand. */
  readonly title: string;
  readonly done: number;
  readonly total: number;
  readonly bytes: number;
  /** Of the file in hand, if its server says. */
  readonly totalBytes: number | null;
}

export interface DownloadFailure {
  readonly hash: string;
  readonly title: string;
  readonly error: UiText;
  /** A web page from which a person can get it. */
  readonly page: string | null;
}

/** Whether guests have anything of a kind to play, for one side and for two. */
export type Stock = Readonly<Record<'songs' | 'courses', Readonly<Record<1 | 2, boolean>>>>;

export const FAILURES_SHOWN = 200;

export interface LibrarySummary {
  /** Copies of one file count once. */
  readonly chartCount: number;
  readonly sources: readonly SongSource[];
  readonly tables: readonly TableSummary[];
  readonly failureCount: number;
  /** The first FAILURES_SHOWN. */
  readonly failures: readonly ScanFailure[];
}

export interface LibraryStatus {
  /** Rises whenever the wheel's pages would come out differently. */
  readonly version: number;
  /** For the boot screen. It is counted only until the first scan has ended. */
  readonly songCount: number | null;
  readonly summary: LibrarySummary | null;
  readonly scan: ScanProgress | null;
  readonly hasScanned: boolean;
  readonly download: DownloadProgress | null;
  /** The latest FAILURES_SHOWN of this run, newest first. */
  readonly downloadFailures: readonly DownloadFailure[];
  /** Null until a game has asked. */
  readonly stock: Stock | null;
}

export const NEW_LIBRARY: LibraryStatus = {
  version: 0,
  songCount: null,
  summary: null,
  scan: null,
  hasScanned: false,
  download: null,
  downloadFailures: [],
  stock: null,
};

export function scanLabel({ scan }: LibraryStatus): UiText | null {
  return scan && t`Scanning ${scan.done} of ${scan.found}`;
}

export function downloadLabel({ done, total, bytes, totalBytes }: DownloadProgress): UiText {
  const size = totalBytes
    ? `${Math.floor((100 * bytes) / totalBytes)}%`
    : `${Math.floor(bytes / 1e6)} MB`;
  return t`Downloading ${done + 1} of ${total}: ${size}`;
}
