// The work that a score server keeps off its request thread.
import { deflateRawSync } from 'node:zlib';
import { chartLabel } from '../../app/rules/labels/labels.ts';
import { parseChart, type ChartFormat } from '../../app/rules/parsing/parse-chart.ts';
import { messageOf } from '../../app/errors.ts';
import { formatReplay, NewerReplayError, toReplay } from '../../app/rules/play/replay.ts';
import { Refusal, type RefusalCode } from '../../app/net/scores/api.ts';
import type { ChartCard } from '../../app/net/scores/rankings.ts';
import { verifyScore, type VerifiedScore } from '../../app/net/scores/verify.ts';
import { decodeText } from '../storage/text-file.ts';

export interface ChartFile {
  readonly format: ChartFormat;
  readonly bytes: Uint8Array;
}

export type Description = Omit<ChartCard, 'sha256'>;
export type Verified = VerifiedScore & { readonly deflatedReplay: Uint8Array };

/** An error loses its class on the way to another thread, so a refusal is an answer. */
export type Outcome<Value> =
  { readonly value: Value } | { readonly refusal: RefusalCode; readonly message: string };

export const VERIFIER_CALLS = {
  describe: (file: ChartFile) => outcomeOf(() => describe(file)),
  verify: (file: ChartFile, replay: unknown) => outcomeOf(() => verify(file, replay)),
};

function outcomeOf<Value>(work: () => Value): Outcome<Value> {
  try {
    return { value: work() };
  } catch (error) {
    return { refusal: codeOf(error), message: messageOf(error) };
  }
}

function describe({ bytes, format }: ChartFile): Description {
  const { info } = parseChart(decodeText(Buffer.from(bytes)), format, () => 1);
  return { title: chartLabel(info), artist: info.artist };
}

function verify({ bytes, format }: ChartFile, json: unknown): Verified {
  const replay = toReplay(json);
  const { draws, engineVersion } = replay.setup;
  const chart = parseChart(
    decodeText(Buffer.from(bytes)),
    format,
    (_, index) => draws[index] ?? 1,
    engineVersion,
  );
  return { ...verifyScore(chart, replay), deflatedReplay: deflateRawSync(formatReplay(replay)) };
}

function codeOf(error: unknown): RefusalCode {
  if (error instanceof Refusal) return error.code;
  return error instanceof NewerReplayError ? 'newer-engine' : 'bad-request';
}
