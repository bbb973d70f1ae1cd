import type { DatabaseSync } from 'node:sqlite';

/** Does all of `work`, which must not await, or none of it. One transaction may hold another. */
export function transaction<Result>(db: DatabaseSync, work: () => Result): Result {
  // Only a transaction that takes its lock at once waits for another process's to end.
  const [begin, commit, undo] = db.isTransaction
    ? (['SAVEPOINT part', 'RELEASE part', 'ROLLBACK TO part; RELEASE part'] as const)
    : (['BEGIN IMMEDIATE', 'COMMIT', 'ROLLBACK'] as const);

  db.exec(begin);
  try {
    const result = work();
    db.exec(commit);
    return result;
  } catch (error) {
    // On a full disk SQLite may have rolled back already.
    if (db.isTransaction) db.exec(undo);
    throw error;
  }
}
