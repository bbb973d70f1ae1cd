import { readdirSync, readFileSync, truncateSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, it, onTestFinished } from 'vitest';
import { folderOf } from '../charts/folder.fixture.ts';
import { smallDisk } from '../database/small-disk.fixture.ts';
import { blankRecords, CHART, chartOf, playOf } from './records.fixture.ts';

const BLANK_ROWS = {
  beatoraja: {
    sha256: CHART.sha256,
    mode: 0,
    clear: 5,
    epg: 0,
    lpg: 0,
    egr: 0,
    lgr: 0,
    combo: 0,
    minbp: 2 ** 31 - 1,
    playcount: 1,
    date: 0,
  },
  LR2: { hash: CHART.md5, clear: 3, perfect: 0, great: 0, maxcombo: 0, minbp: -1, playcount: 1 },
};

/** Leaves it open, as a running game would. */
function writeScores(path, game, rows, journalMode = 'DELETE') {
  const db = new DatabaseSync(path);
  onTestFinished(() => void (db.isOpen && db.close()));
  const columns = Object.keys(BLANK_ROWS[game]);
  db.exec(`PRAGMA synchronous = OFF; PRAGMA journal_mode = ${journalMode}`);
  db.exec(`CREATE TABLE score (${columns})`);

  const insert = db.prepare(`INSERT INTO score VALUES (${columns.map((name) => `:${name}`)})`);
  for (const row of rows) insert.run({ ...BLANK_ROWS[game], ...row });
  return db;
}

function scoreFile(game, rows) {
  const path = folderOf({})('スコア #1?.db');
  writeScores(path, game, rows).close();
  return path;
}

const contentsBeside = (path) =>
  readdirSync(dirname(path)).map((name) => [name, readFileSync(join(dirname(path), name), 'hex')]);

const kindOf = (game: string, longNoteMode = 'ln') => ({ rules: game.toLowerCase(), longNoteMode });

it.each([
  [
    'beatoraja',
    'no-play failed assist-easy assist-easy easy normal hard ex-hard full-combo full-combo full-combo',
  ],
  ['LR2', 'no-play failed easy normal hard full-combo'],
])('maps the lamps of %s', (game, names) => {
  const lamps = names.split(' ');
  const charts = lamps.map((_, clear) => chartOf(clear.toString(16)));
  const rows = charts.map(({ sha256, md5 }, clear) =>
    game === 'LR2' ? { hash: md5, clear, great: 1 } : { sha256, clear, egr: 1 },
  );
  const { records } = blankRecords();

  const count = lamps.length;
  const outcome = records.importScores('ann', scoreFile(game, rows));
  expect(outcome).toEqual({ from: game, read: count, improved: count });
  expect(charts.map((chart) => records.bestOf('ann', chart, kindOf(game)).lamp)).toEqual(lamps);
  expect(records.bestOf('ann', charts[0], { rules: 'iidx', longNoteMode: 'ln' })).toBeNull();
});

it('keeps the modes of a chart apart, skips what is no played chart, and changes nothing again', () => {
  const file = scoreFile('beatoraja', [
    { mode: 0, clear: 6, epg: 10, lpg: 20, egr: 3, lgr: 4, combo: 9, playcount: 2, date: 1.7e9 },
    { mode: 1, clear: 1, epg: 1, combo: 30, minbp: 12, playcount: 3 },
    { sha256: CHART.sha256 + chartOf('b').sha256 },
    { sha256: chartOf('c').sha256, clear: 0 },
    { sha256: null, clear: 'junk', epg: null, minbp: 2n ** 62n },
  ]);
  const { db, records } = blankRecords();
  const bests = () => db.prepare('SELECT * FROM bests').all();

  expect(records.importScores('ann', file)).toMatchObject({ read: 2, improved: 2 });
  expect(records.bestOf('ann', CHART, kindOf('beatoraja', 'cn'))).toMatchObject({
    maxCombo: 30,
    missCount: 12,
  });
  expect(records.bestOf('ann', CHART, kindOf('beatoraja'))).toEqual({
    lamp: 'hard',
    exScore: 67,
    maxCombo: 9,
    missCount: null,
    playCount: 2,
    ghost: null,
  });
  const first = bests();
  expect(first).toMatchObject([{ last_played_ms: null }, { last_played_ms: 1.7e12 }]);
  expect(records.importScores('ann', file)).toMatchObject({ read: 2, improved: 0 });
  expect(bests()).toEqual(first);
});

it.each([
  ['worse', { perfect: 10, great: 1 }, 0, { exScore: 100, ghost: [40, 100] }],
  ['better', { perfect: 60, great: 1 }, 1, { exScore: 121, ghost: null }],
])("joins a %s score from LR2 to the cabinet's own", (_, row, improved, expected) => {
  const { records } = blankRecords();
  records.keepPlay(playOf('1', kindOf('LR2')));
  const file = scoreFile('LR2', [row, { hash: '0'.repeat(160) }]);

  expect(records.importScores('ann', file)).toEqual({ from: 'LR2', read: 1, improved });
  expect(records.bestOf('ann', CHART, kindOf('LR2'))).toEqual({
    lamp: 'normal',
    maxCombo: 50,
    missCount: 10,
    playCount: 2,
    ...expected,
  });
});

it.each(['open', 'closed'])('leaves the folder of a WAL file that is %s as it was', (state) => {
  const path = folderOf({})('score.db');
  const game = writeScores(path, 'beatoraja', [{}], 'WAL');
  if (state === 'closed') game.close();
  const before = contentsBeside(path);

  expect(blankRecords().records.importScores('ann', path).read).toBe(1);
  expect(contentsBeside(path)).toEqual(before);
});

it('reads a WAL file on a read-only disk', (context) => {
  const disk = smallDisk(context);
  const path = join(disk.folder, 'score.db');
  writeScores(path, 'LR2', [{}], 'WAL').close();
  disk.remount('ro');

  expect(blankRecords().records.importScores('ann', path).read).toBe(1);
});

it('refuses too many scores, too large a file, and a view in place of the table', () => {
  const importing = (path) => () => blankRecords().records.importScores('ann', path);
  const altered = (sql) => {
    const path = scoreFile('LR2', [{}]);
    using db = new DatabaseSync(path);
    db.exec(sql);
    return path;
  };

  const many = altered('INSERT INTO score (clear) SELECT 0 FROM score;'.repeat(19));
  expect(importing(many)).toThrow('more than 500000 scores');
  truncateSync(many, 2 ** 30 + 1);
  expect(importing(many)).toThrow('too large');

  const view = altered(
    'ALTER TABLE score RENAME TO other; CREATE VIEW score AS SELECT * FROM other',
  );
  expect(importing(view)).toThrow('it is neither');
});

it('names the file and the cause when it holds no scores', () => {
  const pathOf = folderOf({
    'text.db': 'Some text. '.repeat(99),
    'empty.db': '',
    'folder/file': '',
  });
  new DatabaseSync(pathOf('other.db')).exec('CREATE TABLE score (hash, points)');
  const importing = (name) => () => blankRecords().records.importScores('ann', pathOf(name));

  for (const name of ['text.db', 'empty.db', 'folder', 'other.db']) {
    expect(importing(name)).toThrow(`${pathOf(name)}: it is neither beatoraja's`);
  }
  expect(importing('absent.db')).toThrow(`${pathOf('absent.db')}: there is no such file`);
});

it("takes LR2's clear value 6 as a full combo", () => {
  const { records } = blankRecords();
  records.importScores('ann', scoreFile('LR2', [{ clear: 6, perfect: 0, great: 0 }]));
  expect(records.bestOf('ann', CHART, kindOf('LR2')).lamp).toBe('full-combo');
});
