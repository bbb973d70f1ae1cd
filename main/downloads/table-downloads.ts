import { mkdir } from 'node:fs/promises';
import type {
  DownloadFailure,
  DownloadProgress,
  DownloadScope,
} from '../../app/model/library/status.ts';
import { t } from '../../app/ui-text.ts';
import type { Database } from '../database/database.ts';
import type { WantedChart } from '../library/tables/wanted-charts.ts';
import type { DataPaths } from '../paths.ts';
import { scratchFolder } from '../storage/scratch-folder.ts';
import { Thread } from '../threads/thread.ts';
import type { DownloadCalls, DownloadReport, DownloadSetup } from './download.thread.ts';

/** Scans pass over hidden names, so nothing is seen until it has been checked. */
const SCRATCH_PREFIX = '.downloading-';

export interface DownloadJob {
  readonly scope: DownloadScope;
  /** With `{md5}` or `{sha256}` in it. */
  readonly mirrorPattern: string | null;
  /** What has come by then is kept, and the file in hand is resumed next time. */
  readonly signal: AbortSignal;
  readonly onProgress: (progress: DownloadProgress) => void;
  readonly onFailure: (failure: DownloadFailure) => void;
}

/** Gets a table's missing charts, one after the other, on a thread of its own. */
export class TableDownloads {
  readonly #url: URL;
  readonly #paths: DataPaths;
  readonly #library: Database['library'];
  #thread: Thread<DownloadCalls, 'pause' | 'go-on', DownloadReport> | null = null;
  #isPaused = false;

  constructor(url: URL, paths: DataPaths, library: Database['library']) {
    this.#url = url;
    this.#paths = paths;
    this.#library = library;
  }

  setPaused(isPaused: boolean): void {
    if (isPaused !== this.#isPaused) this.#thread?.send(isPaused ? 'pause' : 'go-on');
    this.#isPaused = isPaused;
  }

  /** One at a time. Counts the charts of its scope. */
  async run(job: DownloadJob): Promise<{ added: number; missing: number }> {
    const wanted = await this.#wantedCharts(job.scope);
    if (wanted.length > 0) await this.#obtainAll(wanted, job);
    const { length: missing } = await this.#library.wantedCharts(job.scope);
    return { added: wanted.length - missing, missing };
  }

  async #wantedCharts(scope: DownloadScope): Promise<WantedChart[]> {
    const wanted = await this.#library.wantedCharts(scope);
    if (wanted.every(({ hasLinks }) => hasLinks)) return wanted;

    const table = (await this.#library.summary()).tables.find(({ id }) => id === scope.tableId);
    if (table) await this.#library.addTable(table.source);
    return this.#library.wantedCharts(scope);
  }

  async #obtainAll(wanted: readonly WantedChart[], job: DownloadJob): Promise<void> {
    const { songs, downloads } = this.#paths;
    await mkdir(songs, { recursive: true });
    await using scratch = await scratchFolder(songs, SCRATCH_PREFIX);

    let step = { title: '', done: 0, total: wanted.length };
    const thread = (this.#thread = new Thread({
      url: this.#url,
      name: 'download',
      workerData: { paths: { songs, downloads }, scratch: scratch.path } satisfies DownloadSetup,
      onReport: (report) => job.onProgress({ ...step, ...report }),
    }));
    if (this.#isPaused) thread.send('pause');
    const stop = (): void => thread.stop(new Error('stopped'));
    job.signal.addEventListener('abort', stop);

    try {
      for (const [done, chart] of wanted.entries()) {
        job.signal.throwIfAborted();
        step = { ...step, title: chart.title, done };
        await this.#obtain(chart, job, () =>
          job.onProgress({ ...step, bytes: 0, totalBytes: null }),
        );
      }
    } catch (error) {
      if (!job.signal.aborted) throw error;
    } finally {
      job.signal.removeEventListener('abort', stop);
      this.#thread = null;
      await thread.close();
    }
  }

  async #obtain(
    chart: WantedChart,
    { scope, mirrorPattern, onFailure }: DownloadJob,
    onStart: () => void,
  ): Promise<void> {
    const { hash, title } = chart;
    const isMissing = async (): Promise<boolean> =>
      (await this.#library.wantedCharts({ ...scope, hash })).length > 0;
    // One archive often holds several.
    if (!(await isMissing())) return;

    onStart();
    const songFolders = await this.#library.songFoldersOf(chart);
    const obtained = await this.#thread?.call('obtain', {
      chart,
      songFolders,
      mirrorUrl: mirrorUrlOf(mirrorPattern, chart),
    });
    if (!obtained) return;
    if ('error' in obtained) {
      onFailure({ hash, title, ...obtained });
      return;
    }

    await this.#library.scanFolder(obtained.folder);
    if (await isMissing())
      onFailure({
        hash,
        title,
        error: t`it came, but is not a chart that Vblank can play`,
        page: null,
      });
  }
}

function mirrorUrlOf(pattern: string | null, { md5, sha256 }: WantedChart): string | null {
  const url = pattern
    ?.replaceAll(/\{md5\}|%s/g, md5 ?? '{}')
    .replaceAll('{sha256}', sha256 ?? '{}');
  return url && !url.includes('{}') ? url : null;
}
