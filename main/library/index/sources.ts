import { opendir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { onDisk } from '../../storage/disk-names.ts';
import { endsWithin } from '../../threads/ends-within.ts';
import type { Statements } from './statements.ts';

/** A sleeping disk takes up to ten seconds to spin up. */
const PATIENCE_MS = 15_000;
/** A look that hangs holds one of the four threads that all of the process's files share. */
const MOST_LOOKS = 2;

/** The folders that songs come from, and which of them were there when last looked at. */
export class Sources {
  readonly #sql: Statements;
  readonly #ofThisRun: readonly string[];
  readonly #onChange: () => void;
  readonly #isReachable = new Map<string, boolean>();
  readonly #looks = new Map<string, Promise<void>>();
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

  /** Takes up what another process has added. */
  reload(): void {
    this.#added = this.#sql.column('SELECT path FROM added_folders ORDER BY rowid');
    // Until it is known, it counts as there: to ask at once could hang this thread on its drive.
    const unknown = this.all.filter((path) => !this.#isReachable.has(path));
    for (const path of unknown) this.#isReachable.set(path, true);
    if (unknown.length > 0) void this.probe();
  }

  /** Looks at each again. One that does not answer counts as gone until it does. */
  async probe(): Promise<void> {
    await Promise.all(
      this.all.map(async (path) => {
        while (!this.#looks.has(path) && this.#looks.size >= MOST_LOOKS) {
          if (!(await endsWithin(PATIENCE_MS, Promise.race(this.#looks.values())))) return;
        }
        const earlier = this.#looks.get(path);
        if (earlier && !this.#isReachable.get(path)) return;
        const look = earlier ?? this.#lookAt(path);
        if (!(await endsWithin(PATIENCE_MS, look))) this.#note(path, false);
      }),
    );
  }

  #lookAt(path: string): Promise<void> {
    const look = hasEntries(path).then((isThere) => {
      this.#looks.delete(path);
      this.#note(path, isThere);
    });
    this.#looks.set(path, look);
    return look;
  }

  #note(path: string, isReachable: boolean): void {
    if (isReachable === this.#isReachable.get(path)) return;
    this.#isReachable.set(path, isReachable);
    this.#onChange();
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
    await using folder = await opendir(onDisk(path), { bufferSize: 1 });
    return (await folder.read()) !== null;
  } catch {
    return false;
  }
}
