// Makes the first waiting score of a cabinet that is off into COUNT, and prints how many wait.
import { DatabaseSync } from 'node:sqlite';

const [file, count = '0'] = process.argv.slice(2);
const db = new DatabaseSync(file);
const copy = db.prepare(
  `INSERT INTO outbox SELECT NULL, path || ?, json, sha256, chart_path FROM outbox
   WHERE sha256 NOT NULL ORDER BY number LIMIT 1`,
);
for (let number = 1; number < Number(count); number++) copy.run(`-${number}`);
console.log(db.prepare('SELECT count(*) AS waiting FROM outbox').get()?.['waiting']);
