import type { Chart } from '../chart/chart.ts';
import { Engine, type ClearLamp, type EngineSetup } from './engine.ts';
import type { Grade } from './grade.ts';
import type { LogEntry } from './input-log.ts';
import { endOfNoteUs } from './long-note.ts';
import { FULL_GAUGE } from './rules/play-rules.ts';
import { djLevel, type DjLevel } from './score.ts';

export interface PlayResult {
  readonly noteCount: number;
  readonly exScore: number;
  readonly maxCombo: number;
  readonly missCount: number;
  readonly counts: Readonly<Record<Grade, number>>;
  readonly slips: { readonly fast: number; readonly slow: number };
  readonly djLevel: DjLevel;
  readonly lamp: ClearLamp;
  /** The gauge from 0 to 1 at even steps through the chart, as far as play came. */
  readonly gaugeTrace: readonly number[];
  readonly hash: string;
}

export const GAUGE_TRACE_STEPS = 120;

/** Runs a finished log through a fresh engine. Live plays and replays get their result alike. */
export function simulate(
  chart: Chart,
  setup: EngineSetup,
  log: readonly LogEntry[],
  endUs: number,
): PlayResult {
  const engine = new Engine(chart, setup, () => undefined);
  const lastUs = chart.notes.reduce((latest, note) => Math.max(latest, endOfNoteUs(note)), 0);

  const gaugeTrace: number[] = [];
  for (let step = 0; step < GAUGE_TRACE_STEPS && !engine.isDecided; step++) {
    const timeUs = (lastUs * step) / GAUGE_TRACE_STEPS;
    if (timeUs > endUs) break;
    engine.follow(log, endUs, timeUs);
    gaugeTrace.push(engine.gauge.level / FULL_GAUGE);
  }
  engine.follow(log, endUs);
  gaugeTrace.push(engine.gauge.level / FULL_GAUGE);

  const { score, noteCount } = engine;
  return {
    noteCount,
    exScore: score.exScore,
    maxCombo: score.maxCombo,
    missCount: score.missCount,
    counts: score.counts,
    slips: score.slips,
    djLevel: djLevel(score.exScore, noteCount),
    lamp: engine.lamp,
    gaugeTrace,
    hash: engine.hash,
  };
}
