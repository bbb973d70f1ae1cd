import { UiError } from '../errors.ts';
import type { Chart } from '../rules/chart/chart.ts';
import { MODES } from '../rules/chart/lanes.ts';
import { untypedLongNoteCount } from '../rules/chart/long-note.ts';
import { PLAIN_KEY_ORDER } from '../rules/play/arrangement.ts';
import type { ChartHashes } from '../rules/play/best.ts';
import { chartAsPlayed } from '../rules/play/chart-as-played.ts';
import { hasSpeedChanges } from '../rules/play/chart-changes.ts';
import { engineVersionFor, type PlayOptions, type PlaySetup } from '../rules/play/play-setup.ts';
import { classGaugeKindFor } from '../rules/rule-sets/class-gauges.ts';
import { resolveRules } from '../rules/rule-sets/resolve-rules.ts';
import { playTimingOf } from '../rules/timing/timing-choice.ts';
import { t } from '../ui-text.ts';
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
  const { course, options: own } = entrant;
  const isDouble = MODES[chart.info.mode].sides === 2;
  if (isDouble && entrant.sharesCabinet) throw new UiError(t`Two players cannot share a double.`);

  const { autoplay, practice } =
    request.kind === 'chart' ? request : { autoplay: request.kind === 'demo' };
  const arrangements: PlayOptions['arrangements'] = [
    own.arrangement,
    isDouble ? own.secondArrangement : 'off',
  ];
  const removesLongNotes = own.removesLongNotes && chart.notes.some(({ tail }) => tail);
  const options: PlayOptions = {
    side: entrant.playSide,
    autoplay,
    greenNumber: own.greenNumber,
    arrangements,
    keyOrder: arrangements.includes('by-hand') ? own.keyOrder : PLAIN_KEY_ORDER,
    flip: own.flip && isDouble,
    autoScratch: own.autoScratch,
    stretch: practice?.stretch ?? null,
    ratePercent: own.ratePercent,
    longNoteMode: untypedLongNoteCount(chart) > 0 ? own.longNoteMode : 'ln',
    isConstantSpeed: own.isConstantSpeed && hasSpeedChanges(chart),
    removesLongNotes,
    removesMines: own.removesMines && chart.mines.length > 0,
    windowPercent: own.windowPercent,
    gaugeShift: practice && own.gaugeShift === 'off' ? 'continue' : own.gaugeShift,
    judgeLimit: course?.constraints.judgeLimit ?? null,
    gaugeTable: course?.constraints.gaugeTable ?? null,
  };

  const timing = playTimingOf(settings, reading);
  const gauge = !course
    ? own.gauge
    : course.table === null
      ? 'course'
      : classGaugeKindFor(own.gauge);
  const rules = resolveRules(
    chartAsPlayed(chart, { seed, options }),
    course?.scoreKind.rules ?? settings.rules,
    gauge,
    timing,
    {
      ...options,
      levels: course?.levels ?? [],
    },
  );
  return {
    engineVersion: engineVersionFor(chart, rules, options),
    chart: { sha256, md5, path, title: chart.info.title },
    seed,
    draws: [...chart.draws],
    rules,
    timing,
    options,
  };
}
