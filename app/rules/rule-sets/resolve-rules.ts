import type { Chart } from '../chart/chart.ts';
import { judgedNoteCount } from '../chart/long-note.ts';
import type { PlayTiming } from '../timing/play-timing.ts';
import { beatoraja } from './beatoraja.ts';
import { iidx } from './iidx.ts';
import { lr2 } from './lr2.ts';
import type { GaugeKind, JudgeRules, LaneRules, PlayRules, RuleSetName } from './play-rules.ts';
import type { RuleSet } from './rule-set.ts';
import { snapToFrames, windowsOfFrames } from './windows.ts';

export const RULE_SETS: Readonly<Record<RuleSetName, RuleSet>> = { iidx, lr2, beatoraja };

/** Works out every rule value for one play of one chart. */
export function resolveRules(
  chart: Chart,
  name: RuleSetName,
  gauge: GaugeKind,
  timing: PlayTiming,
): PlayRules {
  const ruleSet = RULE_SETS[name];
  const judge = ruleSet.judge(chart.rank, timing.kind === 'era');

  const fitted = (lane: LaneRules): LaneRules => {
    const press = chart.frameWindows ? windowsOfFrames(chart.frameWindows) : lane.press;
    if (timing.kind === 'modern') return { ...lane, press };
    return {
      ...lane,
      press: snapToFrames(press, timing.frameUs),
      release: snapToFrames(lane.release, timing.frameUs),
    };
  };

  const lanesOf = ({ key, scratch }: JudgeRules): Pick<JudgeRules, 'key' | 'scratch'> => ({
    key: fitted(key),
    scratch: fitted(scratch),
  });
  const otherRanks = chart.otherRanks.map((rank) =>
    lanesOf(ruleSet.judge(rank, timing.kind === 'era')),
  );

  return {
    name,
    judge: { ...judge, ...lanesOf(judge), ...(otherRanks.length > 0 && { otherRanks }) },
    gauge: ruleSet.gauge(gauge, Math.max(1, judgedNoteCount(chart)), chart.total),
  };
}
