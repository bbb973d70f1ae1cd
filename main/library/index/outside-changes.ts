import type { Sources } from './sources.ts';
import type { Statements } from './statements.ts';

const WATCH_INTERVAL_MS = 3000;

/** Notices a drive that comes or goes, and what another process such as `vblank scan` writes. */
export class OutsideChanges {
  readonly #sql: Statements;
  readonly #sources: Sources;
  readonly #onChange: () => void;
  #version: number;
  #timer: NodeJS.Timeout | null;

  constructor(sql: Statements, sources: Sources, onChange: () => void) {
    this.#sql = sql;
    this.#sources = sources;
    this.#onChange = onChange;
    this.#version = this.#readVersion();
    this.#timer = this.#watchLater();
  }

  /** Costs next to nothing, so every request can do it. */
  checkDatabase(): void {
    const version = this.#readVersion();
    if (version === this.#version) return;
    this.#sources.reload();
    this.#version = version;
    this.#onChange();
  }

  close(): void {
    clearTimeout(this.#timer ?? undefined);
    this.#timer = null;
  }

  /** Moves on whenever another connection has written to either file. */
  #readVersion(): number {
    const versionOf = (schema: string): number => this.#sql.number(`PRAGMA ${schema}.data_version`);
    return versionOf('main') + versionOf('library');
  }

  #watchLater(): NodeJS.Timeout {
    const watch = async (): Promise<void> => {
      await this.#sources.probe();
      if (this.#timer === null) return;
      this.#timer = this.#watchLater();
      this.checkDatabase();
    };
    // A database that fails here fails the next request too, whose caller is told.
    return setTimeout(() => void watch().catch(() => undefined), WATCH_INTERVAL_MS).unref();
  }
}
