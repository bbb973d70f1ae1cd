import type { Chart } from '../chart/chart.ts';
import { ENGINE_VERSION } from '../chart/engine-version.ts';
import { MODES } from '../chart/lanes.ts';
import { judgedNoteCount } from '../chart/long-note.ts';
import type { PlayTiming } from '../timing/play-timing.ts';
import { beatoraja, beatorajaFiveKeys } from './beatoraja.ts';
import { classGauge } from './class-gauges.ts';
import { courseGauge } from './course-gauge.ts';
import { iidx } from './iidx.ts';
import { lr2 } from './lr2.ts';
import {
  CLASS_GAUGE_KINDS,
  FULL_GAUGE,
  GAUGE_KINDS,
  isCourseGauge,
  ruleOptionsSchema,
  type GaugeRules,
  type GaugeShift,
  type JudgeRules,
  type LaneRules,
  type PlayRules,
  type RuleOptions,
  type RuleSetName,
} from './play-rules.ts';
import { fixedGauge, isSurvival, type RuleSet } from './rule-set.ts';
import {
  mapWindows,
  scaleWindows,
  snapToFrames,
  windowsOfFrames,
  type Windows,
} from './windows.ts';

export const RULE_SETS: Readonly<Record<RuleSetName, RuleSet>> = { iidx, lr2, beatoraja };

const PLAIN_OPTIONS = ruleOptionsSchema.parse({});
const FIVE_KEY_RULES_SINCE_VERSION = 3;

export interface RuleTerms extends Partial<RuleOptions> {
  readonly engineVersion?: number;
  /** Where each gauge of a course stands. */
  readonly levels?: readonly number[];
}

/** Works out every rule value for one play of one chart. */
export function resolveRules(
  chart: Chart,
  name: RuleSetName,
  kind: GaugeRules['kind'],
  timing: PlayTiming,
  terms: RuleTerms = {},
): PlayRules {
  const { engineVersion = ENGINE_VERSION, levels = [], ...given } = terms;
  const options = { ...PLAIN_OPTIONS, ...given };
  const isOfFiveKeys =
    MODES[chart.info.mode].keysPerSide === 5 && engineVersion >= FIVE_KEY_RULES_SINCE_VERSION;
  const ruleSet = name === 'beatoraja' && isOfFiveKeys ? beatorajaFiveKeys : RULE_SETS[name];

  const kinds = gaugeKindsOf(kind, options.gaugeShift);
  const gaugeOf = (each: GaugeRules['kind']): GaugeRules => {
    if (each === 'hazard') return hazardGauge(isOfFiveKeys);
    if (!isCourseGauge(each))
      return ruleSet.gauge(each, Math.max(1, judgedNoteCount(chart)), chart.total);
    const rules =
      each === 'course' ? courseGauge() : classGauge(each, options.gaugeTable, name, chart);
    return { ...rules, start: Math.min(levels[kinds.indexOf(each)] ?? FULL_GAUGE, FULL_GAUGE) };
  };

  return {
    name,
    judge: judgeRulesOf(chart, ruleSet, timing, options),
    gauge: gaugeOf(kind),
    ...(options.gaugeShift !== 'off' && { shiftGauges: kinds.map(gaugeOf) }),
  };
}

/** The gauges that run, lowest first. */
function gaugeKindsOf(
  chosen: GaugeRules['kind'],
  shift: GaugeShift,
): readonly GaugeRules['kind'][] {
  if (chosen === 'course') return [chosen];
  const all: readonly GaugeRules['kind'][] = isCourseGauge(chosen)
    ? CLASS_GAUGE_KINDS
    : GAUGE_KINDS;
  if (shift === 'best-clear') return all;
  if (shift === 'down') return all.slice(0, all.indexOf(chosen) + 1);
  const fallsBack = shift === 'to-normal' && isSurvival(chosen) && !isCourseGauge(chosen);
  return fallsBack ? ['normal', chosen] : [chosen];
}

function hazardGauge(isOfFiveKeys: boolean): GaugeRules {
  return fixedGauge('hazard', { gain: [0.15, 0.06, 0], loss: [100, 100, isOfFiveKeys ? 100 : 10] });
}

function judgeRulesOf(
  chart: Chart,
  ruleSet: RuleSet,
  timing: PlayTiming,
  options: RuleOptions,
): JudgeRules {
  const fitted = (lane: LaneRules): LaneRules => {
    const press = adjusted(
      chart.frameWindows ? windowsOfFrames(chart.frameWindows) : lane.press,
      options,
    );
    const release = adjusted(lane.release, options);
    if (timing.kind === 'modern') return { ...lane, press, release };
    return {
      ...lane,
      press: snapToFrames(press, timing.frameUs),
      release: snapToFrames(release, timing.frameUs),
    };
  };
  const lanesOf = ({ key, scratch }: JudgeRules): Pick<JudgeRules, 'key' | 'scratch'> => ({
    key: fitted(key),
    scratch: fitted(scratch),
  });

  const judge = ruleSet.judge(chart.rank, timing.kind === 'era');
  const otherRanks = chart.otherRanks.map((rank) =>
    lanesOf(ruleSet.judge(rank, timing.kind === 'era')),
  );
  return { ...judge, ...lanesOf(judge), ...(otherRanks.length > 0 && { otherRanks }) };
}

/** A window that is taken away is left to BAD, and one that is widened stays within it. */
function adjusted(windows: Windows, { judgeLimit, windowPercent }: RuleOptions): Windows {
  const { pgreat, great, bad } = windows;
  if (judgeLimit === 'no_great') return { pgreat, great: pgreat, good: pgreat, bad };
  if (judgeLimit === 'no_good') return { pgreat, great, good: great, bad };
  if (windowPercent === 100) return windows;
  return mapWindows(scaleWindows(windows, windowPercent / 100), ({ earlyUs, lateUs }) => ({
    earlyUs: Math.min(earlyUs, bad.earlyUs),
    lateUs: Math.min(lateUs, bad.lateUs),
  }));
}
