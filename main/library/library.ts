import { stat } from 'node:fs/promises';
import { extname, resolve } from 'node:path';
import type { DatabaseSync } from 'node:sqlite';
import { UiError } from '../../app/errors.ts';
import type { ChartEntry } from '../../app/model/library/song.ts';
import {
  ARCHIVE_ENDINGS,
  FAILURES_SHOWN,
  type DownloadScope,
  type LibrarySummary,
  type ScanFailure,
} from '../../app/model/library/status.ts';
import type { WheelPage, WheelPlace, WheelQuery } from '../../app/model/library/wheel.ts';
import type { ChartHashes } from '../../app/rules/play/best.ts';
import { t } from '../../app/ui-text.ts';
import { dataPaths, threadUrl } from '../paths.ts';
import { onDisk, pathAsGiven } from '../storage/disk-names.ts';
import { errorCodeOf, fileError } from '../storage/text-file.ts';
import { Throttle } from '../throttle.ts';
import { unpackerOn, type Unpack } from './archives/unpacker.ts';
import { ChartIndex } from './index/chart-index.ts';
import { folderKey, treeFinder } from './index/folder-keys.ts';
import { hideCharts, IS_SHOWN } from './index/hidden-charts.ts';
import { OutsideChanges } from './index/outside-changes.ts';
import { Sources } from './index/sources.ts';
import { Statements } from './index/statements.ts';
import type { DatabaseSetup, LibraryNews, LibraryService } from './library-service.ts';
import { ScannerPool } from './scan/scanner-pool.ts';
import type { OpenScanner } from './scan/scanner.ts';
import { Scans } from './scan/scans.ts';
import { isOffered } from './shelves/conditions.ts';
import { demoChart } from './shelves/demo-chart.ts';
import { Pager } from './shelves/pager.ts';
import { loadTable, tableSourceOf } from './tables/load-table.ts';
import { deleteTable, saveTable, storedTables, summarizeTables } from './tables/stored-tables.ts';
import { songFoldersOf, wantedCharts, type WantedChart } from './tables/wanted-charts.ts';

/** Holds all that a search of 50,000 charts reads. */
const INDEX_CACHE_KIB = 16_000;
const CHANGE_NEWS_INTERVAL_MS = 1000;

export class Library implements LibraryService {
  readonly #sql: Statements;
  readonly #unpackFolder: string;
  readonly #unpack: Unpack;
  readonly #tell: (news: LibraryNews) => void;
  readonly #sources: Sources;
  readonly #index: ChartIndex;
  readonly #scans: Scans;
  readonly #pager: Pager;
  readonly #changeNews: Throttle;
  readonly #outsideChanges: OutsideChanges;
  readonly #closing = new AbortController();
  #isStale = true;

  constructor(
    db: DatabaseSync,
    setup: DatabaseSetup,
    tell: (news: LibraryNews) => void,
    openScanner: OpenScanner = (roots) =>
      new ScannerPool(threadUrl('scanner'), roots, setup.isAlone ?? false),
    unpack: Unpack = unpackerOn(threadUrl('archive')),
  ) {
    // Sorting and the temporary tables must work on a full disk too.
    db.exec(`PRAGMA temp_store = MEMORY; PRAGMA library.cache_size = -${INDEX_CACHE_KIB}`);
    db.exec('CREATE TEMP TABLE IF NOT EXISTS shared (sha256 TEXT PRIMARY KEY) WITHOUT ROWID');
    const changed = (): void => this.#changed();

    this.#unpack = unpack;
    this.#tell = tell;
    this.#sql = new Statements(db);
    this.#unpackFolder = dataPaths(setup.dataFolder).songs;
    this.#sources = new Sources(this.#sql, [...setup.songFolders, this.#unpackFolder], changed);
    this.#index = new ChartIndex(this.#sql, changed);
    this.#pager = new Pager(this.#sql, this.#sources);
    this.#scans = new Scans(
      { index: this.#index, sources: this.#sources, openScanner },
      (progress) => tell({ kind: 'scan', progress }),
    );
    this.#changeNews = new Throttle(CHANGE_NEWS_INTERVAL_MS, () =>
      tell({ kind: 'library-changed' }),
    );
    this.#outsideChanges = new OutsideChanges(this.#sql, this.#sources, changed);
  }

  page(query: WheelQuery, place: WheelPlace): WheelPage {
    this.#refresh();
    return this.#pager.page(query, place);
  }

  chartAt(share: number, only: readonly string[] | null): ChartEntry | null {
    this.#refresh();
    return demoChart(this.#sql, share, only);
  }

  /** The copy that is shown comes first. Others may be on a drive that is unplugged. */
  pathsOf(sha256: string): string[] {
    this.#refresh();
    return this.#sql.column(
      `SELECT path || name FROM library.charts c JOIN library.files USING (id)
       JOIN library.folders ON folders.id = c.folder_id WHERE sha256 = ? ORDER BY ${IS_SHOWN} DESC, 1`,
      sha256,
    );
  }

  tableLevelsOf({ md5, sha256 }: ChartHashes): string[] {
    return this.#sql.column(
      `SELECT DISTINCT iif(symbol = '', name || ' ', symbol) || level FROM table_charts
       JOIN difficulty_tables ON id = table_id WHERE md5 = ? OR sha256 = ? ORDER BY id`,
      md5,
      sha256,
    );
  }

  loudnessOf(sha256: string): number | null {
    return (
      this.#sql.column<number>('SELECT lufs FROM library.loudness WHERE sha256 = ?', sha256)[0] ??
      null
    );
  }

  keepLoudness(sha256: string, lufs: number): void {
    this.#sql.run('REPLACE INTO library.loudness VALUES (?, ?)', sha256, lufs);
  }

  summary(): LibrarySummary {
    this.#refresh();
    const { all, reachable } = this.#sources;
    const sourceOf = treeFinder(all);
    const failures = this.#failures((folder) => reachable.includes(sourceOf(folder) ?? ''));

    return {
      chartCount: this.#sql.number(`SELECT count(*) FROM library.charts c WHERE ${IS_SHOWN}`),
      sources: all.map((path) => ({
        path,
        isAdded: this.#sources.isAdded(path),
        // Our own folder is empty until the first zip, which is no fault.
        isReachable: reachable.includes(path) || path === this.#unpackFolder,
      })),
      tables: summarizeTables(this.#sql),
      failureCount: failures.length,
      failures: failures.slice(0, FAILURES_SHOWN),
    };
  }

  catalogue(only: readonly string[] | null): string[] {
    this.#refresh();
    const { sql, values } = isOffered({ sides: 1, only });
    return this.#sql.column(`SELECT sha256 FROM library.charts c WHERE ${sql}`, ...values);
  }

  share(sha256s: readonly string[]): void {
    this.#sql.run('DELETE FROM temp.shared');
    this.#sql.run(
      'REPLACE INTO temp.shared SELECT value FROM json_each(?)',
      JSON.stringify(sha256s),
    );
  }

  scan(): Promise<void> {
    this.#outsideChanges.checkDatabase();
    return this.#scans.scanAll();
  }

  stopScan(): void {
    this.#scans.stop();
  }

  async addSongs(given: string): Promise<{ charts: number; failures: ScanFailure[] }> {
    const path = pathAsGiven(resolve(given));
    const folder = await this.#scans.scanAdded(async (signal) => {
      if (await isArchive(path)) return this.#unpack(path, this.#unpackFolder, signal);
      signal.throwIfAborted();
      this.#sources.add(path);
      return path;
    });

    this.#closing.signal.throwIfAborted();
    if (folder === null) return { charts: 0, failures: [] };
    if (folder !== path && this.#index.soundCountWithin(folder) === 0) {
      const text = t`${folder} has charts but no sounds. Move them into their song's folder.`;
      this.#tell({ kind: 'notice', text });
    }
    return {
      charts: this.#sources.unreachable.includes(folder) ? 0 : this.#index.chartCountWithin(folder),
      failures: this.#failures((key) => key.startsWith(folderKey(folder))),
    };
  }

  removeSource(path: string): void {
    this.#sources.remove(resolve(path));
  }

  async addTable(typed: string): Promise<{ id: number; name: string }> {
    const source = tableSourceOf(typed);
    const table = await loadTable(source, this.#closing.signal);
    this.#closing.signal.throwIfAborted();
    const id = saveTable(this.#sql, source, table);
    this.#changeNews.request();
    const [first] = table.leftOut;
    if (first) {
      const text = t`${table.name}: charts with no valid "md5" or "sha256" are left out (${table.leftOut.length}), such as ${first}.`;
      this.#tell({ kind: 'notice', text });
    }
    return { id, name: table.name };
  }

  async renewOldTables(): Promise<void> {
    const old = storedTables(this.#sql).filter(({ courses }) =>
      courses.some(({ constraints }) => !constraints),
    );
    // One that cannot be had stays as it is, until the next start.
    await Promise.allSettled(old.map(({ source }) => this.addTable(source)));
  }

  removeTable(id: number): void {
    deleteTable(this.#sql, id);
    this.#changeNews.request();
  }

  wantedCharts(scope: DownloadScope): WantedChart[] {
    this.#refresh();
    return wantedCharts(this.#sql, scope);
  }

  songFoldersOf(chart: WantedChart): string[] {
    this.#refresh();
    return songFoldersOf(this.#sql, chart);
  }

  async scanFolder(path: string): Promise<void> {
    await this.#scans.scanAdded(() => Promise.resolve(resolve(path)));
  }

  /** The database may be closed as soon as this returns. */
  close(): void {
    this.#closing.abort(new UiError(t`the library has been closed`));
    this.#scans.stop();
    this.#changeNews.cancel();
    this.#outsideChanges.close();
  }

  #failures(isWanted: (folderKey: string) => boolean): ScanFailure[] {
    return this.#index
      .failures()
      .filter(({ folder }) => isWanted(folder))
      .map(({ file, error }) => ({ file, error }));
  }

  #changed(): void {
    this.#isStale = true;
    if (!this.#closing.signal.aborted) this.#changeNews.request();
  }

  #refresh(): void {
    this.#outsideChanges.checkDatabase();
    if (!this.#isStale) return;
    hideCharts(this.#sql, this.#sources);
    this.#pager.forget();
    this.#isStale = false;
  }
}

/** False for a folder. Throws for anything else. */
async function isArchive(path: string): Promise<boolean> {
  const found = await stat(onDisk(path)).catch((error: unknown) => {
    const isAbsent = errorCodeOf(error) === 'ENOENT';
    throw isAbsent
      ? new UiError(t`${path}: there is no such folder or archive`)
      : fileError(path, error);
  });
  if (found.isDirectory()) return false;
  if (found.isFile() && ARCHIVE_ENDINGS.includes(extname(path).toLowerCase())) return true;
  throw new UiError(t`${path}: this is neither a folder nor a zip, 7z or RAR archive`);
}
