import { z } from 'zod';
import { longArray } from '../../array-schema.ts';
import { UiError } from '../../errors.ts';
import { t } from '../../ui-text.ts';
import type { Chart } from '../chart/chart.ts';
import { ENGINE_VERSION } from '../chart/engine-version.ts';
import { LANE_COUNT } from '../chart/lanes.ts';
import { Engine } from './engine.ts';
import type { LogEntry } from './input-log.ts';
import type { Judgement } from './play-event.ts';
import { playSetupSchema, type PlaySetup } from './play-setup.ts';

const FORMAT = 'vblank-replay';
const FORMAT_VERSION = 1;

export interface Replay {
  readonly setup: PlaySetup;
  readonly log: readonly LogEntry[];
  /** The watermark when the play ended. */
  readonly endUs: number;
  /** What the play came to, for a re-simulation to be checked against. */
  readonly outcome: { readonly exScore: number; readonly hash: string };
}

/** There is nothing wrong with the replay, which a later release will read. */
export class NewerReplayError extends UiError {}

const envelopeSchema = z.object({ format: z.literal(FORMAT), formatVersion: z.int() });

const entrySchema = z.tuple([
  z.int(),
  z
    .int()
    .min(0)
    .max(LANE_COUNT - 1),
  z.literal([-1, 0, 1]),
]);

const fileSchema = z.object({
  setup: playSetupSchema,
  endUs: z.int(),
  outcome: z.object({ exScore: z.int(), hash: z.string() }),
  log: longArray(entrySchema).refine(
    (log) => log.every(([timeUs], index) => timeUs >= (log[index - 1]?.[0] ?? timeUs)),
    'its entries are out of order',
  ),
});

/** `chart` is as it was played. */
export function judgementsOf(chart: Chart, { setup, log, endUs }: Replay): Judgement[] {
  const judgements: Judgement[] = [];
  new Engine(chart, setup, (event) => {
    if (event.kind === 'judgement') judgements.push(event);
  }).follow(log, endUs);
  return judgements;
}

export function formatReplay({ log, ...rest }: Replay): string {
  return JSON.stringify({
    format: FORMAT,
    formatVersion: FORMAT_VERSION,
    ...rest,
    log: log.map(({ timeUs, lane, value }) => [timeUs, lane, value]),
  });
}

/** Checks the parsed JSON of a replay file. */
export function toReplay(json: unknown): Replay {
  const envelope = envelopeSchema.safeParse(json);
  if (!envelope.success) throw new UiError(t`it is not a Vblank replay`);
  if (envelope.data.formatVersion > FORMAT_VERSION)
    throw new NewerReplayError(t`a newer Vblank wrote it`);

  const file = fileSchema.safeParse(json);
  if (!file.success) {
    const [issue] = file.error.issues;
    throw new UiError(
      t`the replay is damaged at ${issue?.path.join('.') ?? ''}: ${issue?.message ?? ''}`,
    );
  }
  if (file.data.setup.engineVersion > ENGINE_VERSION)
    throw new NewerReplayError(t`a newer Vblank played it`);

  const log = file.data.log.map(([timeUs, lane, value]) => ({ timeUs, lane, value }));
  return { ...file.data, log };
}
