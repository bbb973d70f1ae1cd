import type { CabinetEvent, LibraryEffect } from '../../app/cabinet/events.ts';
import type { CabinetState } from '../../app/cabinet/state.ts';
import { messageOf } from '../../app/errors.ts';
import type { LibrarySummary, ScanFailure } from '../../app/model/library/status.ts';
import { stockQueryOf } from '../../app/select/wheel-state.ts';
import type { Database } from '../database/database.ts';

/** Where there are songs to show, the scan lets the launch finish first. */
const SCAN_DELAY_MS = 2000;

export interface LibraryPorts {
  readonly library: Database['library'];
  state(): CabinetState;
  dispatch(event: CabinetEvent): void;
}

/** Starts scans, runs the library's effects, and says what came of them. */
export class LibraryEffects {
  readonly #ports: LibraryPorts;
  #firstScan: NodeJS.Timeout | null = null;

  constructor(ports: LibraryPorts) {
    this.#ports = ports;
  }

  follow({ wheelPage, screen, singlePlay }: CabinetState): void {
    if (this.#firstScan || singlePlay || (!wheelPage && screen.name === 'boot')) return;
    const delayMs = wheelPage?.total === 0 ? 0 : SCAN_DELAY_MS;
    this.#firstScan = setTimeout(() => this.run({ kind: 'scan' }), delayMs).unref();
  }

  /** Counting a large library takes a moment, so during a scan that is done only for the operator. */
  onChanged(): void {
    const { screen, library } = this.#ports.state();
    if (screen.name === 'operator' || !library.scan) this.#report(this.#summarise());
  }

  run(effect: LibraryEffect): void {
    this.#report(this.#perform(effect));
  }

  async #perform(effect: LibraryEffect): Promise<void> {
    const { library } = this.#ports;
    switch (effect.kind) {
      case 'scan':
        return this.#scan();
      case 'read-stock':
        return this.#readStock();
      case 'stop-scan':
        return library.stopScan();
      case 'add-songs': {
        this.#say(`Adding ${effect.path}`);
        const { charts, failures } = await library.addSongs(effect.path);
        this.#say(`${effect.path} has ${charts} ${charts === 1 ? 'chart' : 'charts'}.`);
        this.#nameFailures(failures, failures.length);
        break;
      }
      case 'remove-source':
        await library.removeSource(effect.path);
        break;
      case 'add-table':
        this.#say(`The table ${await library.addTable(effect.source)} is up to date.`);
        break;
      case 'remove-table':
        await library.removeTable(effect.id);
        break;
    }
    await this.#summarise();
  }

  /** Only what fails for the first time is named, since a large library always has some. */
  async #scan(): Promise<void> {
    try {
      const before = await this.#summarise();
      await this.#ports.library.scan();
      const after = await this.#summarise();

      const known = new Set(before.failures.map(({ file }) => file));
      const fresh = after.failures.filter(({ file }) => !known.has(file));
      this.#nameFailures(fresh, after.failureCount - before.failureCount);
    } finally {
      this.#ports.dispatch({ kind: 'library', news: { hasScanned: true } });
    }
  }

  async #readStock(): Promise<void> {
    const ports = this.#ports;
    const has = async (kind: 'all' | 'courses', sides: 1 | 2): Promise<boolean> => {
      const query = stockQueryOf(ports.state(), kind, sides);
      return (await ports.library.page(query, { index: 0, id: null })).total > 0;
    };
    const stock = {
      songs: { 1: await has('all', 1), 2: await has('all', 2) },
      courses: { 1: await has('courses', 1), 2: await has('courses', 2) },
    };
    ports.dispatch({ kind: 'library', news: { stock } });
  }

  async #summarise(): Promise<LibrarySummary> {
    const summary = await this.#ports.library.summary();
    this.#ports.dispatch({ kind: 'library', news: { summary } });
    return summary;
  }

  #nameFailures([first]: readonly ScanFailure[], count: number): void {
    const more = count > 1 ? ` (and ${count - 1} more, under Library in the operator menu)` : '';
    if (first) this.#say(`${first.file}: ${first.error}${more}`);
  }

  #report(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.#say(messageOf(error)));
  }

  #say(text: string): void {
    this.#ports.dispatch({ kind: 'notice', text });
  }
}
