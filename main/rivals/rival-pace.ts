import { z } from 'zod';
import { SERVER_LEADER } from '../../app/model/players/options.ts';
import { CLEAR_LAMPS } from '../../app/rules/play/best.ts';
import type { RuleSetName } from '../../app/rules/rule-sets/play-rules.ts';
import type { Database } from '../database/database.ts';
import type { ScoreClient } from '../network/score-client.ts';

const MOST_GHOST_STEPS = 1000;

const rankingSchema = z.object({ rows: z.array(z.object({ number: z.int(), exScore: z.int() })) });
const scoreSchema = z.object({
  exScore: z.int(),
  lamp: z.enum(CLEAR_LAMPS),
  analysis: z.object({ maxCombo: z.int(), ghost: z.array(z.int()).min(2).max(MOST_GHOST_STEPS) }),
});

export interface PacePorts {
  readonly records: Pick<Database['records'], 'bestOf' | 'carryBests'>;
  readonly client: Pick<ScoreClient, 'read'>;
}

/** Keeps how the rival's best on the server grew, as their best here, where the pacemaker finds it. */
export async function fetchRivalPace(
  { records, client }: PacePorts,
  { rivalId, sha256, rules }: { rivalId: string; sha256: string; rules: RuleSetName },
): Promise<void> {
  const ranking = await client.read(
    `charts/${sha256}/ranking`,
    rivalId === SERVER_LEADER ? { rules } : { rules, entrant: rivalId },
    rankingSchema,
  );
  const [row] = ranking?.rows ?? [];
  const known = await records.bestOf(rivalId, { sha256, md5: '' }, { rules, longNoteMode: 'ln' });
  if (!row || (known?.ghost && known.exScore >= row.exScore)) return;

  const score = await client.read(`scores/${row.number}`, {}, scoreSchema);
  if (!score) return;
  const { exScore, lamp, analysis } = score;
  await records.carryBests(rivalId, [
    { sha256, rules, exScore, lamp, ...analysis, missCount: null, playCount: 1 },
  ]);
}
