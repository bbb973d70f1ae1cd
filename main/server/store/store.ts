import type { RateLimiterAbstract } from 'rate-limiter-flexible';
import type { Db } from './tables.ts';

/** SQLite or PostgreSQL. Any number of processes may have the same one open. */
export interface Store extends AsyncDisposable {
  readonly db: Db;
  /**
   * Does all of `work` or none of it, while nobody else writes, in any process. So what it has read
   * stays true until it ends. It must use no other `Db` than the one it is given.
   */
  write<Result>(work: (db: Db) => Promise<Result>): Promise<Result>;
  /** Counts requests, together with the other servers on this store. */
  limiterOf(name: string, requestsASecond: number): RateLimiterAbstract;
}
