// Opens a data folder with the slow check, and prints what it holds.
import { openDatabase } from '../../main/database/open-database.ts';
import { recordsIn } from '../../main/records/records.ts';

const { db, cause, notices } = openDatabase(process.argv[2], { isSuspect: true });
const records = recordsIn(db);
const idsIn = (table: string) =>
  db
    .prepare(`SELECT id FROM ${table}`)
    .all()
    .map(({ id }) => id);

console.log(
  JSON.stringify({
    cause,
    notices,
    coins: idsIn('ledger'),
    plays: idsIn('plays'),
    purse: records.purse(),
    total: records.books(Date.now()).total,
    playCount:
      records.bestOf(
        'ann',
        { sha256: 'a'.repeat(64), md5: '' },
        { rules: 'iidx', longNoteMode: 'ln' },
      )?.playCount ?? 0,
  }),
);
