import { opendirSync } from 'node:fs';
import { opendir } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Statements } from './statements.ts';

/** The folders that songs come from, and which of them were there when last looked at. */
export class Sources {
  readonly #sql: Statements;
  readonly #ofThisRun: readonly string[];
  readonly #onChange: () => void;
  readonly #isReachable = new Map<string, boolean>();
  #added: readonly string[] = [];

  constructor(sql: Statements, ofThisRun: readonly string[], onChange: () => void) {
    this.#sql = sql;
    this.#ofThisRun = ofThisRun.map((path) => resolve(path));
    this.#onChange = onChange;
    this.reload();
  }

  get all(): string[] {
    return [...new Set([...this.#added, ...this.#ofThisRun])];
  }

  get reachable(): string[] {
    return this.all.filter((path) => this.#isReachable.get(path));
  }

  get unreachable(): string[] {
    return this.all.filter((path) => !this.#isReachable.get(path));
  }

  isAdded(path: string): boolean {
    return this.#added.includes(path);
  }

  add(path: string): void {
    this.#change('INSERT OR IGNORE INTO added_folders VALUES (?)', path);
  }

  remove(path: string): void {
    this.#change('DELETE FROM added_folders WHERE path = ?', path);
  }

  /** Takes up what another process has added. Only a new source is waited for. */
  reload(): void {
    this.#added = this.#sql.column('SELECT path FROM added_folders ORDER BY rowid');
    for (const path of this.all) {
      if (!this.#isReachable.has(path)) this.#isReachable.set(path, hasEntriesNow(path));
    }
  }

  /** Looks at each again, without holding up the thread for a drive that is slow to answer. */
  async probe(): Promise<void> {
    for (const path of this.all) {
      const isReachable = await hasEntries(path);
      if (isReachable === this.#isReachable.get(path)) continue;
      this.#isReachable.set(path, isReachable);
      this.#onChange();
    }
  }

  #change(statement: string, path: string): void {
    this.#sql.run(statement, path);
    this.reload();
    this.#onChange();
  }
}

/** The mount point of an unplugged drive may still be there, as an empty folder. */
async function hasEntries(path: string): Promise<boolean> {
  try {
    await using folder = await opendir(path, { bufferSize: 1 });
    return (await folder.read()) !== null;
  } catch {
    return false;
  }
}

function hasEntriesNow(path: string): boolean {
  try {
    using folder = opendirSync(path, { bufferSize: 1 });
    return folder.readSync() !== null;
  } catch {
    return false;
  }
}
