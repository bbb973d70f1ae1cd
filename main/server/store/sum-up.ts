import { SHIFTS } from './tallies.ts';

/** Fills the empty rankings with what `keepScore` would have made of the scores. It calls `key_of`. */
export const RANKINGS_FROM_SCORES = `
  INSERT INTO events
  SELECT key, event, latest
  FROM (
    SELECT key_of(event) AS key, min(number) AS number, max(number) AS latest
    FROM scores WHERE key_of(event) <> '' GROUP BY 1
  ) AS spans JOIN scores USING (number);

  CREATE TEMP TABLE entries AS
  SELECT sha256, event_key, rules, entrant, ex_score, 1 AS chart_count, number, latest, best_lamp
  FROM (
    SELECT *, row_number() OVER (own ORDER BY ex_score DESC, number) AS turn,
      max(number) OVER own AS latest, max(lamp) OVER own AS best_lamp
    FROM (
      SELECT sha256, '' AS event_key, rules, player_id AS entrant, ex_score, number, lamp FROM scores
      UNION ALL
      SELECT sha256, key_of(event), rules, name, ex_score, number, lamp
      FROM scores WHERE key_of(event) <> ''
    ) AS tries
    WINDOW own AS (PARTITION BY sha256, event_key, rules, entrant)
  ) AS turns WHERE turn = 1;

  INSERT INTO entries
  SELECT '', event_key, rules, entrant, sum(ex_score), count(*), max(number), max(latest), max(best_lamp)
  FROM entries WHERE event_key <> '' GROUP BY event_key, rules, entrant;

  INSERT INTO rankings
  SELECT row_number() OVER (ORDER BY max(latest)), sha256, event_key, rules, max(latest)
  FROM entries GROUP BY sha256, event_key, rules;

  INSERT INTO standings
  SELECT r.id, entrant, player_id, name, key_of(name), e.ex_score, chart_count, number, best_lamp
  FROM entries e JOIN rankings r USING (sha256, event_key, rules) JOIN scores USING (number);

  INSERT INTO tallies
  SELECT ranking_id, shift, ex_score >> shift, count(*)
  FROM standings, (${SHIFTS.map((shift) => `SELECT ${shift} AS shift`).join(' UNION ALL ')}) AS shifts
  GROUP BY 1, 2, 3;

  DROP TABLE entries;
`;
