// How a score was made, from its replay. It gives neither the notes nor the input away.
import { clamp } from '../../clamp.ts';
import type { Chart } from '../../rules/chart/chart.ts';
import { chartAsPlayed } from '../../rules/play/chart-as-played.ts';
import type { Judgement } from '../../rules/play/play-event.ts';
import { judgementsOf, type Replay } from '../../rules/play/replay.ts';
import { simulate, type PlayResult } from '../../rules/play/result.ts';
import { keepsCombo, type Grade } from '../../rules/rule-sets/grade.ts';
import { median } from '../../statistics.ts';

const SECTIONS = 60;
const EX_POINTS: Partial<Record<Grade, number>> = { pgreat: 2, great: 1 };

/** One of the equal stretches of time into which the song is cut. */
export interface Section {
  readonly exScore: number;
  readonly missCount: number;
  /** Null if no note was hit. Positive is late. */
  readonly medianErrorUs: number | null;
}

type Figure = 'noteCount' | 'maxCombo' | 'missCount' | 'counts' | 'djLevel' | 'lengthUs';

export interface Analysis extends Pick<PlayResult, Figure | 'gaugeTrace' | 'ghost'> {
  readonly gauge: PlayResult['gauge']['kind'];
  readonly errorHistogram: readonly number[];
  readonly sections: readonly Section[];
}

/** `chart` was read with the replay's draws. */
export function analyse(chart: Chart, replay: Replay): Analysis {
  const played = chartAsPlayed(chart, replay.setup);
  const result = simulate(played, replay.setup, replay.log, replay.endUs);
  const { noteCount, maxCombo, missCount, counts, djLevel, lengthUs, gaugeTrace, ghost } = result;
  const bySection = Map.groupBy(judgementsOf(played, replay), ({ noteUs }) =>
    clamp(Math.floor((SECTIONS * noteUs) / Math.max(1, lengthUs)), 0, SECTIONS - 1),
  );
  return {
    ...{ noteCount, maxCombo, missCount, counts, djLevel, lengthUs, gaugeTrace, ghost },
    gauge: result.gauge.kind,
    errorHistogram: result.accuracy.histogram,
    sections: Array.from({ length: SECTIONS }, (_, index) => sectionOf(bySection.get(index) ?? [])),
  };
}

function sectionOf(judgements: readonly Judgement[]): Section {
  const hits = judgements.filter(({ grade }) => keepsCombo(grade));
  return {
    exScore: hits.reduce((sum, { grade }) => sum + (EX_POINTS[grade] ?? 0), 0),
    missCount: judgements.length - hits.length,
    medianErrorUs: hits.length > 0 ? median(hits.map(({ offsetUs }) => offsetUs)) : null,
  };
}
