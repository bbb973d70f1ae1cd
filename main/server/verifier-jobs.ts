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

export type Job =
  | { readonly kind: 'describe'; readonly file: ChartFile }
  | { readonly kind: 'verify'; readonly file: ChartFile; readonly replay: unknown };

export type JobOutcome =
  | { readonly value: Description | Verified }
  | { readonly refusal: RefusalCode; readonly message: string };

export function doJob(job: Job): JobOutcome {
  try {
    return { value: job.kind === 'describe' ? describe(job.file) : verify(job.file, job.replay) };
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
  const { draws } = replay.setup;
  const chart = parseChart(decodeText(Buffer.from(bytes)), format, (_, index) => draws[index] ?? 1);
  return { ...verifyScore(chart, replay), deflatedReplay: deflateRawSync(formatReplay(replay)) };
}

function codeOf(error: unknown): RefusalCode {
  if (error instanceof Refusal) return error.code;
  return error instanceof NewerReplayError ? 'newer-engine' : 'bad-request';
}
