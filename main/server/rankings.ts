// Each query reads the start of one index, so its cost does not grow with the scores.
import type { DatabaseSync, SQLInputValue } from 'node:sqlite';
import type { RuleSetName } from '../../app/rules/rule-sets/play-rules.ts';
import { CLEAR_LAMPS } from '../../app/rules/play/best.ts';
import { Refusal } from '../../app/net/scores/api.ts';
import type {
  ChartCard,
  ChartRanking,
  EventRanking,
  History,
  Overview,
  PublicScore,
} from '../../app/net/scores/rankings.ts';

const RANKING_ROWS = 100;
const HISTORY_ROWS = 50;
const OVERVIEW_ROWS = 20;
const FOUND_CHARTS = 50;

const SCORES = `
  SELECT number, player_id AS playerId, name, sha256, title, artist, rules,
    played_at_ms AS playedAtMs, lamp, ex_score AS exScore
  FROM scores CROSS JOIN players ON players.id = player_id CROSS JOIN charts USING (sha256)`;
const PLAYED_CHARTS =
  'SELECT sha256, title, artist, rules FROM played_charts CROSS JOIN charts USING (sha256)';

export function overviewOf(db: DatabaseSync): Overview {
  const latest = `ORDER BY number DESC LIMIT ${OVERVIEW_ROWS}`;
  return {
    events: rowsOf<{ name: string }>(db, `SELECT name FROM events ${latest}`).map(
      ({ name }) => name,
    ),
    charts: rowsOf(db, `${PLAYED_CHARTS} ${latest}`),
    scores: rowsOf(db, `${SCORES} ${latest}`),
  };
}

/** This one reads the title of every chart that has been played, if it finds few. */
export function findCharts(db: DatabaseSync, text: string): Overview['charts'] {
  return rowsOf(
    db,
    `${PLAYED_CHARTS} WHERE instr(lower(title || ' ' || artist), lower(?))
     ORDER BY number DESC LIMIT ${FOUND_CHARTS}`,
    text,
  );
}

export function chartRankingOf(db: DatabaseSync, sha256: string, rules: RuleSetName): ChartRanking {
  const [chart] = rowsOf<ChartCard>(
    db,
    'SELECT sha256, title, artist FROM charts WHERE sha256 = ?',
    sha256,
  );
  if (!chart) throw new Refusal('not-found', 'Nobody has played this chart.');

  const rows = rowsOf<ChartRanking['rows'][number]>(
    db,
    `SELECT player_id AS playerId, name, ex_score AS exScore, lamp
     FROM bests CROSS JOIN players ON id = player_id WHERE sha256 = ? AND rules = ?
     ORDER BY ex_score DESC, number LIMIT ${RANKING_ROWS}`,
    sha256,
    rules,
  );
  return { ...chart, rules, rows: placed(rows) };
}

/** An event that has no score yet has an empty ranking, so that its screen can be put up early. */
export function eventRankingOf(db: DatabaseSync, event: string): EventRanking {
  const rows = rowsOf<EventRanking['rows'][number]>(
    db,
    `SELECT player_id AS playerId, name, ex_score AS exScore, chart_count AS chartCount
     FROM event_totals CROSS JOIN players ON id = player_id WHERE event = ?
     ORDER BY ex_score DESC LIMIT ${RANKING_ROWS}`,
    event,
  );
  return { event, rows: placed(rows) };
}

export function historyOf(db: DatabaseSync, playerId: string, before: number): History {
  const [player] = rowsOf<{ name: string }>(db, 'SELECT name FROM players WHERE id = ?', playerId);
  if (!player) throw new Refusal('not-found', 'There is no such player.');

  const found = rowsOf<PublicScore>(
    db,
    `${SCORES} WHERE player_id = ? AND number < ? ORDER BY number DESC LIMIT ${HISTORY_ROWS + 1}`,
    playerId,
    before,
  );
  const scores = found.slice(0, HISTORY_ROWS);
  const next = found.length > HISTORY_ROWS ? (scores.at(-1)?.number ?? null) : null;
  return { playerId, name: player.name, scores, next };
}

function rowsOf<Row>(db: DatabaseSync, sql: string, ...values: SQLInputValue[]): Row[] {
  const rows = db.prepare(sql).all(...values);
  return rows.map(
    (row) => ('lamp' in row ? { ...row, lamp: CLEAR_LAMPS[Number(row['lamp'])] } : row) as Row,
  );
}

/** Equal scores share a place. */
function placed<Row extends { readonly exScore: number }>(
  rows: readonly Row[],
): (Row & { place: number })[] {
  let place = 0;
  return rows.map((row, index) => {
    if (row.exScore !== rows[index - 1]?.exScore) place = index + 1;
    return { ...row, place };
  });
}
