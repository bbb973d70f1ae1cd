import { textOf } from '../../app/errors.ts';
import type { LibrarySummary, ScanFailure, ScanProgress } from '../../app/model/library/status.ts';
import { stockQueryOf, wholeLibraryQuery, withWheelStale } from '../../app/model/wheel-query.ts';
import { joined, t } from '../../app/ui-text.ts';
import type { Database } from '../database/database.ts';
import { tellFacts, type CabinetPort, type Handlers } from '../effects.ts';

/** Where there are songs to show, the scan lets the launch finish first. */
const SCAN_DELAY_MS = 2000;
const FIRST_PLACE = { index: 0, id: null };

type LibraryEffect =
  | 'readWheel'
  | 'readStock'
  | 'scan'
  | 'stopScan'
  | 'addSongs'
  | 'removeSource'
  | 'addTable'
  | 'removeTable';

/** Serves the library's effects, and keeps the model's status of it up to date. */
export class LibraryEffects {
  readonly effects: Handlers<LibraryEffect>;

  readonly #cabinet: CabinetPort;
  readonly #library: Database['library'];
  #isSummaryOwed = false;

  constructor(cabinet: CabinetPort, library: Database['library']) {
    this.#cabinet = cabinet;
    this.#library = library;
    const summarise = (): Promise<unknown> => this.#summarise();

    this.effects = {
      readWheel: ({ query, place }) => library.page(query, place),
      readStock: () => this.#readStock(),
      scan: () => this.#scan(),
      stopScan: () => library.stopScan(),
      addSongs: ({ path }) => this.#addSongs(path).then(summarise),
      removeSource: ({ path }) => library.removeSource(path).then(summarise),
      addTable: ({ source }) =>
        library
          .addTable(source)
          .then(({ name }) => cabinet.warn(t`The table ${name} is up to date.`))
          .then(summarise),
      removeTable: ({ id }) => library.removeTable(id).then(summarise),
    };
  }

  async open(): Promise<void> {
    const songCount = await this.#countSongs().catch(() => 0);
    setTimeout(() => this.#report(this.#scan()), songCount === 0 ? 0 : SCAN_DELAY_MS).unref();
  }

  /** Counting a large library takes a moment, so during a scan that is done only for the operator. */
  onChanged(isOperatorThere: boolean): void {
    const { scan, hasScanned, songCount } = this.#cabinet.model().library;
    this.#cabinet.change(withWheelStale);
    if (!hasScanned && !songCount) this.#report(this.#countSongs());
    this.#isSummaryOwed = scan !== null && !isOperatorThere;
    if (!this.#isSummaryOwed) this.#report(this.#summarise());
  }

  /** Null once it has ended. */
  onScan(scan: ScanProgress | null): void {
    tellFacts(this.#cabinet, 'library', { scan });
    if (scan || !this.#isSummaryOwed) return;
    this.#isSummaryOwed = false;
    this.#report(this.#summarise());
  }

  /** Only what fails for the first time is named, since a large library always has some. */
  async #scan(): Promise<void> {
    try {
      const before = await this.#summarise();
      await this.#library.scan();
      const after = await this.#summarise();

      const known = new Set(before.failures.map(({ file }) => file));
      this.#nameFailures(
        after.failures.filter(({ file }) => !known.has(file)),
        after.failureCount - before.failureCount,
      );
    } finally {
      tellFacts(this.#cabinet, 'library', { hasScanned: true });
    }
  }

  async #addSongs(path: string): Promise<void> {
    this.#cabinet.warn(t`Adding ${path}`);
    const { charts, failures } = await this.#library.addSongs(path);
    this.#cabinet.warn(charts === 1 ? t`${path} has 1 chart.` : t`${path} has ${charts} charts.`);
    this.#nameFailures(failures, failures.length);
  }

  async #countSongs(): Promise<number> {
    const { total: songCount } = await this.#library.page(
      wholeLibraryQuery({ kind: 'all' }),
      FIRST_PLACE,
    );
    tellFacts(this.#cabinet, 'library', { songCount });
    return songCount;
  }

  async #readStock(): Promise<void> {
    const has = async (kind: 'all' | 'courses', sides: 1 | 2): Promise<boolean> =>
      (await this.#library.page(stockQueryOf(this.#cabinet.model(), kind, sides), FIRST_PLACE))
        .total > 0;
    const stock = {
      songs: { 1: await has('all', 1), 2: await has('all', 2) },
      courses: { 1: await has('courses', 1), 2: await has('courses', 2) },
    };
    tellFacts(this.#cabinet, 'library', { stock });
  }

  async #summarise(): Promise<LibrarySummary> {
    const summary = await this.#library.summary();
    tellFacts(this.#cabinet, 'library', { summary });
    return summary;
  }

  #nameFailures([first]: readonly ScanFailure[], count: number): void {
    const more = count > 1 && t`(and ${count - 1} more, under Library in the operator menu)`;
    if (first) this.#cabinet.warn(joined([t`${first.file}: ${first.error}`, more], ' '));
  }

  #report(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.#cabinet.warn(textOf(error)));
  }
}
