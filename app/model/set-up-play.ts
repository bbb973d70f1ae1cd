import type { Chart } from '../rules/chart/chart.ts';
import { MODES } from '../rules/chart/lanes.ts';
import type { ChartHashes } from '../rules/play/best.ts';
import { chartAsPlayed, stretchOf } from '../rules/play/chart-as-played.ts';
import type { PlaySetup } from '../rules/play/play-setup.ts';
import { courseGauge } from '../rules/rule-sets/course-gauge.ts';
import { resolveRules } from '../rules/rule-sets/resolve-rules.ts';
import { playTimingOf } from '../rules/timing/timing-choice.ts';
import type { Entrant } from './entrants.ts';
import type { Model } from './model.ts';
import type { PlayRequest } from './song-play.ts';

interface Occasion extends ChartHashes {
  readonly path: string;
  readonly chart: Chart;
  readonly request: PlayRequest;
  readonly seed: number;
}

/** Fixes all that decides one player's play. */
export function setUpPlay(
  { chart, path, sha256, md5, request, seed }: Occasion,
  entrant: Entrant,
  { settings, reading }: Pick<Model, 'settings' | 'reading'>,
): PlaySetup {
  const { gauge, greenNumber, arrangement, secondArrangement, flip, autoScratch } = entrant.options;
  const isDouble = MODES[chart.info.mode].sides === 2;
  if (isDouble && entrant.sharesCabinet) throw new Error('Two players cannot share a double.');

  const { autoplay, practice } =
    request.kind === 'chart' ? request : { autoplay: request.kind === 'demo' };
  const options: PlaySetup['options'] = {
    side: entrant.playSide,
    autoplay,
    greenNumber,
    arrangements: [arrangement, isDouble ? secondArrangement : 'off'],
    flip: flip && isDouble,
    autoScratch,
    stretch: practice ? stretchOf(chart, practice.firstMeasure, practice.measureCount) : null,
  };

  const timing = playTimingOf(settings, reading);
  const rules = resolveRules(
    chartAsPlayed(chart, { seed, options }),
    settings.rules,
    gauge,
    timing,
  );
  const carried = entrant.courseGauge;
  return {
    engineVersion: chart.engineVersion,
    chart: { sha256, md5, path, title: chart.info.title },
    seed,
    draws: [...chart.draws],
    rules: carried === null ? rules : { ...rules, gauge: courseGauge(carried) },
    timing,
    options,
  };
}
