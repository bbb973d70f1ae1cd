import { FULL_GAUGE, PERCENT, type GaugeRules } from './play-rules.ts';

const percent = (value: number): number => Math.round(value * PERCENT);

/** For the operator's own courses: a gentler hard gauge, which is the same under all rules. */
export function courseGauge(): GaugeRules {
  return {
    kind: 'course',
    start: FULL_GAUGE,
    floor: 0,
    clearAt: 0,
    failBelow: 1,
    change: {
      pgreat: percent(0.16),
      great: percent(0.16),
      good: percent(0.04),
      bad: percent(-1.5),
      poor: percent(-2.5),
      emptyPoor: percent(-1.5),
    },
    mercy: [{ below: percent(30), percent: 50 }],
  };
}
