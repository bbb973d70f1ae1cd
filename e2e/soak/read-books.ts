// Prints what a records.db holds of coins and plays. It runs on Electron's Node.
import { DatabaseSync } from 'node:sqlite';

export interface Books {
  readonly coins: number;
  readonly serviceCredits: number;
  readonly plays: readonly { id: string; exScore: number; replay: string; ratePercent: number }[];
}

const db = new DatabaseSync(process.argv[2], { readOnly: true });
const takings = db
  .prepare(
    `SELECT total(coins) AS coins, total(service_credits) AS serviceCredits
     FROM ledger WHERE kind IN ('coin', 'service')`,
  )
  .get();
const plays = db
  .prepare(
    `SELECT id, ex_score AS exScore, replay, rate_percent AS ratePercent
     FROM plays LEFT JOIN play_kinds USING (number)`,
  )
  .all();
console.log(JSON.stringify({ ...takings, plays }));
