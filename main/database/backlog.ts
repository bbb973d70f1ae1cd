import type { DatabaseSync } from 'node:sqlite';
import { recordsIn } from '../records/records.ts';
import { isStorageFailure } from '../sqlite/failures.ts';
import { invoke, type Write } from './messages.ts';
import { transaction } from '../sqlite/transaction.ts';

/** The writes that are not on the disk yet, in their order. */
export class Backlog {
  #writes: Write[] = [];
  readonly #onSaved: (lastNumber: number) => void;
  readonly #onRefused: (error: unknown) => void;

  constructor(onSaved: (lastNumber: number) => void, onRefused: (error: unknown) => void) {
    this.#onSaved = onSaved;
    this.#onRefused = onRefused;
  }

  add(write: Write): void {
    this.#writes.push(write);
  }

  /** Saves all of it, or throws the storage's failure and keeps all of it. */
  saveTo(db: DatabaseSync): void {
    const last = this.#writes.at(-1);
    if (!last) return;

    const refusals = apply(db, this.#writes);
    this.#writes = [];
    refusals.forEach((error) => this.#onRefused(error));
    this.#onSaved(last.number);
  }

  /** Makes it show in a copy of the records, and keeps it for the disk. */
  showIn(copy: DatabaseSync, part: 'all' | 'newest'): void {
    try {
      apply(copy, part === 'all' ? this.#writes : this.#writes.slice(-1));
    } catch {
      // The copy is only for show, and the operator has been warned already.
    }
  }
}

/** Gives the errors of writes that are at fault themselves, which must not hold up the rest. */
function apply(db: DatabaseSync, writes: readonly Write[]): unknown[] {
  const records = recordsIn(db);
  return transaction(db, () =>
    writes.flatMap((write) => {
      try {
        transaction(db, () => invoke(records, write));
        return [];
      } catch (error) {
        if (isStorageFailure(error)) throw error;
        return [error];
      }
    }),
  );
}
