import type { DatabaseSync, SQLInputValue, StatementSync } from 'node:sqlite';
import { transaction } from '../../sqlite/transaction.ts';

/** Prepares each SQL text once, and types the rows as the caller says. Values are always bound. */
export class Statements {
  readonly db: DatabaseSync;
  readonly #prepared = new Map<string, StatementSync>();

  constructor(db: DatabaseSync) {
    this.db = db;
  }

  rows<Row>(sql: string, ...values: readonly SQLInputValue[]): Row[] {
    return this.#statement(sql, false).all(...values) as Row[];
  }

  column<Value>(sql: string, ...values: readonly SQLInputValue[]): Value[] {
    const rows = this.#statement(sql, true).all(...values) as unknown as [Value][];
    return rows.map(([value]) => value);
  }

  /** Of a statement that always gives one. */
  number(sql: string, ...values: readonly SQLInputValue[]): number {
    return Number(this.column(sql, ...values)[0]);
  }

  run(sql: string, ...values: readonly SQLInputValue[]): void {
    this.#statement(sql, false).run(...values);
  }

  transaction<Result>(work: () => Result): Result {
    return transaction(this.db, work);
  }

  #statement(sql: string, returnsArrays: boolean): StatementSync {
    const statement = this.#prepared.get(sql) ?? this.db.prepare(sql);
    this.#prepared.set(sql, statement);
    statement.setReturnArrays(returnsArrays);
    return statement;
  }
}
