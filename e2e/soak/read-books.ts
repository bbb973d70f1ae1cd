// Prints what a records.db holds of coins and plays. It runs on Electron's Node.
import { DatabaseSync } from 'node:sqlite';

export interface Books {
  readonly coins: number;
  readonly plays: readonly { id: string; exScore: number; replay: string }[];
}

const db = new DatabaseSync(process.argv[2], { readOnly: true });
const coins = db.prepare(`SELECT total(coins) AS coins FROM ledger WHERE kind = 'coin'`).get();
const plays = db.prepare('SELECT id, ex_score AS exScore, replay FROM plays').all();
console.log(JSON.stringify({ ...coins, plays }));
