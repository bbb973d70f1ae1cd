// Reads the score databases of beatoraja and LR2.
import { copyFileSync, mkdtempDisposableSync, realpathSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { UiError } from '../../app/errors.ts';
import { LONG_NOTE_TYPES } from '../../app/rules/chart/long-note.ts';
import { CLEAR_LAMPS, type ClearLamp } from '../../app/rules/play/best.ts';
import type { RuleSetName } from '../../app/rules/rule-sets/play-rules.ts';
import { t } from '../../app/ui-text.ts';
import { hasBytes, openImmutable } from '../sqlite/sqlite-files.ts';
import type { Attempt } from './bests.ts';

export interface ForeignScores {
  readonly game: string;
  readonly attempts: readonly (Attempt & { readonly hash: string })[];
}

interface Game {
  readonly name: string;
  readonly rules: RuleSetName;
  /** What tells its `score` table from any other. */
  readonly columns: readonly string[];
  /** Gives a ScoreRow. */
  readonly select: string;
  /** A course's key is several hashes in a row. */
  readonly hashPattern: RegExp;
  /** By the value of `clear`. */
  readonly lamps: readonly ClearLamp[];
}

type ScoreRow = Record<
  'hash' | 'clear' | 'exScore' | 'maxCombo' | 'minbp' | 'playcount' | 'playedAtMs' | 'mode',
  unknown
>;

const GAMES: readonly Game[] = [
  {
    name: 'beatoraja',
    rules: 'beatoraja',
    columns: ['sha256', 'clear', 'epg', 'lpg', 'egr', 'lgr', 'combo', 'minbp', 'playcount', 'date'],
    select: `sha256 AS hash, 2 * (epg + lpg) + egr + lgr AS exScore, combo AS maxCombo,
      date * 1000.0 AS playedAtMs`,
    hashPattern: /^[0-9a-f]{64}$/,
    // It has two kinds of assisted clear, and three of full combo.
    lamps: [
      'no-play',
      'failed',
      'assist-easy',
      ...CLEAR_LAMPS.slice(2),
      'full-combo',
      'full-combo',
    ],
  },
  {
    name: 'LR2',
    rules: 'lr2',
    columns: ['hash', 'clear', 'perfect', 'great', 'maxcombo', 'minbp', 'playcount'],
    select: 'hash, 2 * perfect + great AS exScore, maxcombo AS maxCombo, NULL AS playedAtMs',
    hashPattern: /^[0-9a-f]{32}$/,
    // The game's source writes up to 5. Other tools use 6 for a full combo with no GOOD.
    lamps: ['no-play', 'failed', 'easy', 'normal', 'hard', 'full-combo', 'full-combo'],
  },
];

/** For "none yet", beatoraja stores the largest 32-bit number and LR2 stores -1. */
const COUNT_LIMIT = 2 ** 31 - 1;
const LATEST_TIME_MS = 8.64e15;

const LARGEST_FILE_GIB = 1;
const MOST_ROWS = 500_000;

export const NOT_SCORES = t`it is neither beatoraja's score.db nor a score database of LR2`;

/** Leaves the file and its folder as they are. */
export function readForeignScores(file: string): ForeignScores {
  const path = realpathSync(file);
  if (!statSync(path).isFile()) throw new UiError(NOT_SCORES);

  const logs = ['-wal', '-journal'].filter((suffix) => hasBytes(path + suffix));
  if (['', ...logs].some((suffix) => statSync(path + suffix).size > LARGEST_FILE_GIB * 2 ** 30)) {
    throw new UiError(t`the file is too large: the limit is ${LARGEST_FILE_GIB} GiB`);
  }
  if (logs.length === 0) {
    using db = openImmutable(path);
    return readScores(db);
  }

  // SQLite writes beside a database in order to read its log, so it is given a copy.
  using scratch = mkdtempDisposableSync(join(tmpdir(), 'vblank-scores-'));
  const copy = join(scratch.path, 'scores.db');
  for (const suffix of ['', ...logs]) copyFileSync(path + suffix, copy + suffix);
  using db = new DatabaseSync(copy);
  return readScores(db);
}

function readScores(db: DatabaseSync): ForeignScores {
  const columns = db
    .prepare(`SELECT lower(name) AS name FROM pragma_table_info('score')`)
    .all()
    .map(({ name }) => name);
  const game = GAMES.find((known) => known.columns.every((column) => columns.includes(column)));
  // A view could yield rows for ever.
  const isTable = db.prepare(`SELECT 1 FROM pragma_table_list('score') WHERE type = 'table'`).get();
  if (!game || !isTable) throw new UiError(NOT_SCORES);
  if (db.prepare('SELECT 1 FROM score LIMIT 1 OFFSET ?').get(MOST_ROWS)) {
    throw new UiError(t`it holds more than ${MOST_ROWS} scores`);
  }

  // beatoraja has a row for each long note mode, where that matters to the chart.
  const mode = game.rules === 'beatoraja' && columns.includes('mode') ? 'mode' : '0';
  const rows = db.prepare(
    `SELECT ${game.select}, ${mode} AS mode, clear AS clear, minbp AS minbp, playcount AS playcount FROM score`,
  );
  rows.setReadBigInts(true);

  const attempts: ForeignScores['attempts'][number][] = [];
  for (const row of rows.iterate() as Iterable<ScoreRow>) {
    const hash = String(row.hash).toLowerCase();
    const attempt = attemptOf(row, game);
    const isPlayed = attempt.lamp !== 'no-play' || attempt.exScore > 0;
    if (isPlayed && game.hashPattern.test(hash)) attempts.push({ ...attempt, hash });
  }
  return { game: game.name, attempts };
}

function attemptOf(row: ScoreRow, game: Game): Attempt {
  const playedAtMs = wholeBelow(LATEST_TIME_MS, row.playedAtMs);
  return {
    rules: game.rules,
    longNoteMode: LONG_NOTE_TYPES[Number(row.mode)] ?? 'ln',
    lamp: game.lamps[Number(row.clear)] ?? 'no-play',
    exScore: wholeBelow(COUNT_LIMIT, row.exScore) ?? 0,
    maxCombo: wholeBelow(COUNT_LIMIT, row.maxCombo) ?? 0,
    missCount: wholeBelow(COUNT_LIMIT, row.minbp),
    playCount: wholeBelow(COUNT_LIMIT, row.playcount) ?? 0,
    playedAtMs: playedAtMs === 0 ? null : playedAtMs,
    ghost: null,
  };
}

function wholeBelow(limit: number, value: unknown): number | null {
  const number = Number(value ?? NaN);
  return Number.isInteger(number) && number >= 0 && number < limit ? number : null;
}
