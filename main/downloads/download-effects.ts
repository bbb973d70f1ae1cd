import type { Snapshot } from '../../app/cabinet/cabinet.ts';
import { FAILURES_SHOWN, type DownloadScope } from '../../app/model/library/status.ts';
import { t } from '../../app/ui-text.ts';
import { tellFacts, type CabinetPort, type Handlers } from '../effects.ts';
import type { TableDownloads } from './table-downloads.ts';

/** Queues what the cabinet asks for, and keeps its model up to date. */
export class DownloadEffects {
  readonly effects: Handlers<'download' | 'stopDownloads'> = {
    download: (scope, { signal }) => {
      const stopped = AbortSignal.any([signal, this.#stop.signal]);
      const run = this.#last.then(() => (stopped.aborted ? undefined : this.#run(scope, stopped)));
      this.#last = run.catch(() => undefined);
      return run;
    },
    stopDownloads: () => {
      this.#stop.abort();
      this.#stop = new AbortController();
    },
  };

  readonly #cabinet: CabinetPort;
  readonly #downloads: TableDownloads;
  #stop = new AbortController();
  #last: Promise<unknown> = Promise.resolve();

  constructor(cabinet: CabinetPort, downloads: TableDownloads) {
    this.#cabinet = cabinet;
    this.#downloads = downloads;
  }

  follow({ traits: { song } }: Snapshot): void {
    this.#downloads.setPaused(song === 'loading' || song === 'playing');
  }

  async #run(scope: DownloadScope, signal: AbortSignal): Promise<void> {
    const cabinet = this.#cabinet;
    try {
      const { added, missing } = await this.#downloads.run({
        scope,
        signal,
        mirrorPattern: cabinet.model().settings.mirrorPattern,
        onProgress: (download) => tellFacts(cabinet, 'library', { download }),
        onFailure(failure) {
          const others = cabinet
            .model()
            .library.downloadFailures.filter(({ hash }) => hash !== failure.hash);
          tellFacts(cabinet, 'library', {
            downloadFailures: [failure, ...others].slice(0, FAILURES_SHOWN),
          });
        },
      });
      // One chart's own row shows how it went.
      if (scope.hash === undefined)
        cabinet.warn(t`Charts downloaded: ${added}. Still missing: ${missing}.`);
    } finally {
      tellFacts(cabinet, 'library', { download: null });
    }
  }
}
