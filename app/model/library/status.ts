export interface ScanFailure {
  readonly file: string;
  /** The cause alone, without the file's name. */
  readonly error: string;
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
  readonly chartCount: number;
  readonly missingCount: number;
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
  /** Null until a game has asked. */
  readonly stock: Stock | null;
}

export const NEW_LIBRARY: LibraryStatus = {
  version: 0,
  songCount: null,
  summary: null,
  scan: null,
  hasScanned: false,
  stock: null,
};

export function scanLabel({ scan }: LibraryStatus): string | null {
  return scan && `Scanning ${scan.done} of ${scan.found}`;
}
