// Where the players at a cabinet stand in an event.
import { z } from 'zod';
import {
  scoreBoardOf,
  type BoardRow,
  type ScoreBoard,
} from '../../app/model/records/score-board.ts';
import type { RuleSetName } from '../../app/rules/rule-sets/play-rules.ts';
import { t, type UiText } from '../../app/ui-text.ts';
import type { Database } from '../database/database.ts';
import type { ScoreClient } from '../network/score-client.ts';

// `playerCount` tells a server that knows these queries from one that would ignore them.
const rankingSchema = z.object({
  playerCount: z.int(),
  rows: z.array(z.object({ place: z.int(), name: z.string(), exScore: z.int() })),
});

type Row = Omit<BoardRow, 'isOwn'>;

export interface EventPorts {
  readonly records: Pick<Database['records'], 'ranking'>;
  readonly client: Pick<ScoreClient, 'read'>;
}

export interface EventSubject {
  /** Its name on the server. With none, only this cabinet's plays count. */
  readonly event: string | null;
  readonly rules: RuleSetName;
  readonly sha256: string | null;
  /** Of those at the cabinet. */
  readonly names: readonly string[];
}

/** That of the chart, if there is one, and that of the totals. */
export function eventBoardsOf(ports: EventPorts, subject: EventSubject): Promise<ScoreBoard[]> {
  const totals = boardOf(ports, t`Event`, { ...subject, sha256: null });
  return Promise.all(
    subject.sha256 === null ? [totals] : [boardOf(ports, t`Chart`, subject), totals],
  );
}

async function boardOf(
  { records, client }: EventPorts,
  title: UiText,
  subject: EventSubject,
): Promise<ScoreBoard> {
  const { rules, sha256, names } = subject;
  const here = await records.ranking({ board: 'event', rules, sha256: sha256 ?? undefined }, -1);
  const there = await serverRowsOf(client, subject);

  // A score that is still on its way must not seem to be lost.
  const scoreIn = (rows: readonly Row[], name: string): number =>
    rows.find((row) => row.name === name)?.exScore ?? -1;
  const shared =
    there && names.every((name) => scoreIn(there, name) >= scoreIn(here, name)) ? there : null;
  return scoreBoardOf(
    t`${title}, ${shared ? t`all cabinets` : t`this cabinet`}`,
    (shared ?? here).map(({ place, name, exScore }) => ({
      place,
      name,
      exScore,
      isOwn: names.includes(name),
    })),
  );
}

/** The first page, and the players' rows if they lie beyond it. Null if the server does not say. */
async function serverRowsOf(
  client: EventPorts['client'],
  { event, rules, sha256, names }: EventSubject,
): Promise<Row[] | null> {
  if (event === null) return null;
  const read = async (more = {}): Promise<Row[] | undefined> =>
    (
      await client.read(
        'event-ranking',
        { event, rules, chart: sha256 ?? '', ...more },
        rankingSchema,
      )
    )?.rows;

  const rows = await read();
  if (!rows) return null;
  for (const entrant of new Set(names)) {
    if (!rows.some(({ name }) => name === entrant)) rows.push(...((await read({ entrant })) ?? []));
  }
  return rows.sort((a, b) => a.place - b.place);
}
