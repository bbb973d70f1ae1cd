// The plays that follow from one that has ended: retries, laps and practice.
import { stepWithin } from '../clamp.ts';
import type { Passage } from '../rules/play/passages.ts';
import { RATE_PERCENT } from '../rules/play/play-setup.ts';
import type {
  ChartRequest,
  FinishedPlay,
  Lap,
  PlayerScore,
  PlayRequest,
  Practice,
} from './song-play.ts';

/** A passage is begun at this share of the rate that it went wrong at. */
const FIRST_LAP_SHARE = 0.8;

/** With a new lane order, except in practice. */
export function retryOf(request: PlayRequest, { scores: [first] }: FinishedPlay): PlayRequest {
  if (request.kind !== 'chart') return request;
  const { practice } = request;
  return practice
    ? { ...request, seed: first?.setup.seed, practice: { ...practice, laps: [] } }
    : { ...request, seed: undefined };
}

export function sameOrderRetryOf(request: PlayRequest, play: FinishedPlay): PlayRequest {
  const retry = retryOf(request, play);
  return retry.kind === 'chart' ? { ...retry, seed: play.scores[0]?.setup.seed } : retry;
}

/** With the lap that has ended among its laps, if that was played to its end. */
export function withLap(request: PlayRequest, { scores }: FinishedPlay): PlayRequest {
  const [first] = scores;
  if (request.kind !== 'chart' || !request.practice || !first) return request;
  if (!scores.every(({ result }) => result.isDecided)) return request;

  const { practice } = request;
  const { exScore, noteCount, missCount } = first.result;
  const { ratePercent } = first.setup.options;
  const rises = practice.raisesRate && scores.every(({ result }) => result.missCount === 0);
  return {
    ...request,
    seed: first.setup.seed,
    practice: {
      ...practice,
      laps: [...practice.laps, { exScore, noteCount, missCount, ratePercent }],
    },
    options: {
      ...request.options,
      ratePercent: stepWithin(RATE_PERCENT, ratePercent, Number(rises)),
    },
  };
}

export function lapsOf(request: PlayRequest): readonly Lap[] {
  return (request.kind === 'chart' ? request.practice?.laps : null) ?? [];
}

export function passagePracticeOf(
  play: FinishedPlay,
  score: PlayerScore,
  { fromUs, toUs }: Passage,
): ChartRequest {
  const { ratePercent } = score.setup.options;
  const steps = Math.round(((FIRST_LAP_SHARE - 1) * ratePercent) / RATE_PERCENT.step);
  const stretch = { fromUs: plainTimeUs(score, fromUs), toUs: plainTimeUs(score, toUs) };
  return practiceLike(
    play,
    score,
    { stretch, loops: true, raisesRate: true, laps: [] },
    stepWithin(RATE_PERCENT, ratePercent, steps),
  );
}

/** From where a replay was left to the song's end. */
export function takeOverOf(play: FinishedPlay, score: PlayerScore): ChartRequest {
  const stretch = { fromUs: Math.max(0, plainTimeUs(score, play.endedAtUs)), toUs: null };
  return practiceLike(
    play,
    score,
    { stretch, loops: false, raisesRate: false, laps: [] },
    score.setup.options.ratePercent,
  );
}

function plainTimeUs({ setup }: PlayerScore, playedUs: number): number {
  return Math.round((playedUs * setup.options.ratePercent) / 100);
}

function practiceLike(
  { path }: FinishedPlay,
  { setup }: PlayerScore,
  practice: Practice,
  ratePercent: number,
): ChartRequest {
  const {
    side,
    arrangements,
    keyOrder,
    flip,
    autoScratch,
    longNoteMode,
    removesLongNotes,
    removesMines,
  } = setup.options;
  const [arrangement, secondArrangement] = arrangements;
  const lanes = { arrangement, secondArrangement, keyOrder, flip, autoScratch };
  const options = { ...lanes, longNoteMode, removesLongNotes, removesMines, ratePercent };
  return { kind: 'chart', path, autoplay: false, side, practice, seed: setup.seed, options };
}
