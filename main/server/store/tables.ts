// All that a score server knows, as the query layer sees it. `schema.ts` makes the tables.
import type { Kysely } from 'kysely';
import type { ChartFormat } from '../../../app/rules/parsing/parse-chart.ts';
import type { RuleSetName } from '../../../app/rules/rule-sets/play-rules.ts';

/** A `lamp` is its place in `CLEAR_LAMPS`, and a `number` is that of a score. */
export interface Tables {
  /** The hash is null once it is revoked. */
  tokens: { name: string; hash: string | null; madeAtMs: number };
  /** Its one row is the certificate that tokens pin, as PEM. */
  identity: { cert: string; key: string };

  /** The options are JSON, and null for one who is known only by scores. */
  players: { id: string; name: string; nameKey: string; options: string | null };
  /** The cabinets that may act for a player. */
  playerCabinets: { playerId: string; cabinet: string; isHome: 0 | 1 };
  /** The cabinet is null for the server's owner. */
  playerChanges: {
    serial: number;
    atMs: number;
    playerId: string;
    cabinet: string | null;
    change: string;
  };
  cards: { id: string; profileId: string; pinHash: string; wrongPins: number; triedAtMs: number };
  retiredCards: { id: string };

  charts: {
    sha256: string;
    md5: string;
    title: string;
    artist: string;
    level: number;
    titleKey: string;
    searchText: string;
  };
  chartFiles: { sha256: string; format: ChartFormat; bytes: Uint8Array };
  /** A difficulty table's charts, each under its SHA-256 or else its MD5. */
  tableCharts: { tableName: string; levelIndex: number; level: string; hash: string };

  scores: {
    number: number;
    id: string;
    cabinet: string;
    playerId: string;
    /** That it was played under. */
    name: string;
    sha256: string;
    rules: RuleSetName;
    event: string | null;
    playedAtMs: number;
    lamp: number;
    exScore: number;
  };
  replays: { number: number; deflated: Uint8Array };

  // The rest sum up the scores as they are written, so that no reading grows with them.
  bests: {
    playerId: string;
    sha256: string;
    rules: RuleSetName;
    lamp: number;
    exScore: number;
    maxCombo: number;
    missCount: number | null;
    playCount: number;
    /** The first to reach the EX score. */
    number: number;
  };
  /** The name is as it was first spelt. */
  events: { key: string; name: string; latest: number };
  /** Of a chart, with no event; of an event's totals, with no chart; or of a chart at an event. */
  rankings: { id: number; sha256: string; eventKey: string; rules: RuleSetName; latest: number };
  standings: {
    rankingId: number;
    /** A name at an event, and else a player's id. */
    entrant: string;
    playerId: string;
    name: string;
    nameKey: string;
    exScore: number;
    chartCount: number;
    /** The one that reached the EX score. */
    number: number;
    /** The best of all the entrant's scores here. */
    lamp: number;
  };
  /** How many standings have an EX score that is `bucket`, once shifted right by `shift` bits. */
  tallies: { rankingId: number; shift: number; bucket: number; count: number };
}

export type Db = Kysely<Tables>;
