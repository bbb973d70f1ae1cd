// The work that a score server keeps off its request thread.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { messageOf } from '../../app/errors.ts';
import { analyse, type Analysis } from '../../app/net/scores/analysis.ts';
import { Refusal, type RefusalCode } from '../../app/net/scores/api.ts';
import { verifyScore, type VerifiedScore } from '../../app/net/scores/verify.ts';
import type { Chart } from '../../app/rules/chart/chart.ts';
import { parseChart } from '../../app/rules/parsing/parse-chart.ts';
import {
  formatReplay,
  NewerReplayError,
  toReplay,
  type Replay,
} from '../../app/rules/play/replay.ts';
import { decodeText } from '../storage/text-file.ts';
import { describeChart, type ChartFile } from './store/chart-description.ts';

export type Verified = VerifiedScore & { readonly deflatedReplay: Uint8Array };

/** An error loses its class on the way to another thread, so a refusal is an answer. */
export type Outcome<Value> =
  { readonly value: Value } | { readonly refusal: RefusalCode; readonly message: string };

export const VERIFIER_CALLS = {
  describe: (file: ChartFile) => outcomeOf(() => describeChart(file)),
  verify: (file: ChartFile, replay: unknown) => outcomeOf(() => verify(file, replay)),
  study: (file: ChartFile, deflated: Uint8Array) => outcomeOf(() => study(file, deflated)),
};

function outcomeOf<Value>(work: () => Value): Outcome<Value> {
  try {
    return { value: work() };
  } catch (error) {
    return { refusal: codeOf(error), message: messageOf(error) };
  }
}

function verify(file: ChartFile, json: unknown): Verified {
  const replay = toReplay(json);
  const score = verifyScore(chartFor(replay, file), replay);
  return { ...score, deflatedReplay: deflateRawSync(formatReplay(replay)) };
}

function study(file: ChartFile, deflatedReplay: Uint8Array): Analysis {
  const replay = toReplay(JSON.parse(inflateRawSync(deflatedReplay).toString()));
  return analyse(chartFor(replay, file), replay);
}

function chartFor({ setup }: Replay, { bytes, format }: ChartFile): Chart {
  const text = decodeText(Buffer.from(bytes));
  return parseChart(text, format, (_, index) => setup.draws[index] ?? 1, setup.engineVersion);
}

function codeOf(error: unknown): RefusalCode {
  if (error instanceof Refusal) return error.code;
  return error instanceof NewerReplayError ? 'newer-engine' : 'bad-request';
}
